// Seeded chance, for generated dancers, cameras and detectors.
#pragma once

#include <Eigen/Core>
#include <cmath>
#include <cstddef>
#include <random>

namespace sugatami::simulation {

class Random {
 public:
  explicit Random(unsigned seed) : engine_(seed) {}

  float between(float low, float high) { return std::uniform_real_distribution(low, high)(engine_); }
  /// Evenly spread over the ratios from `low` to `high`.
  float in_ratio(float low, float high) { return low * std::pow(high / low, between(0, 1)); }
  bool chance(float share) { return between(0, 1) < share; }
  std::size_t below(std::size_t count) { return std::uniform_int_distribution<std::size_t>(0, count - 1)(engine_); }
  float normal(float sigma = 1) { return sigma * normal_(engine_); }
  Eigen::Vector3f normal3(float sigma = 1) { return {normal(sigma), normal(sigma), normal(sigma)}; }

 private:
  std::mt19937 engine_;
  std::normal_distribution<float> normal_;
};

/// An error of unit sigma that lingers for about `frames`.
class Drift {
 public:
  Drift(Random& random, float frames) : kept_(std::exp(-1 / frames)), value_(random.normal3()) {}

  const Eigen::Vector3f& next(Random& random) {
    value_ = kept_ * value_ + random.normal3(std::sqrt(1 - kept_ * kept_));
    return value_;
  }

 private:
  float kept_;
  Eigen::Vector3f value_;
};

}  // namespace sugatami::simulation
