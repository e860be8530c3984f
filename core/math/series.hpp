// Small tools for numbers that vary through time.
#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <numbers>
#include <span>
#include <vector>

namespace sugatami::math {

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr float degree = pi / 180;

constexpr float square(float x) { return x * x; }

/// The value that this share of the values lies below; `otherwise` if there are none.
float quantile(std::vector<float> values, float share, float otherwise = 0);

inline float median(std::vector<float> values, float otherwise = 0) {
  return quantile(std::move(values), 0.5F, otherwise);
}

/// The angle that points the same way as `angle` and is nearest to `near`.
float unwrapped(float angle, float near);

/// Rises from 0 at x <= 0 to 1 at x >= 1, level at both ends.
float ease(float x);

struct Weighted {
  Eigen::Vector3f value = Eigen::Vector3f::Zero();
  float weight = 0;  ///< 0 where nothing is known, 1 for an ordinary sample.
};

/// A smoothing spline through evenly spaced samples, which also bridges gaps and holds still beyond the ends.
/// Waves of `period` samples keep half their height; slower ones pass.
std::vector<Eigen::Vector3f> smooth(std::span<const Weighted> samples, float period);

/// Frames `first` up to, but not including, `end`.
struct Run {
  std::size_t first = 0;
  std::size_t end = 0;

  std::size_t size() const { return end - first; }
};

/// The stretches in which a flag is set, running on through gaps of fewer than `least_gap`.
std::vector<Run> runs_of(const std::vector<bool>& flags, std::size_t least_gap);

}  // namespace sugatami::math
