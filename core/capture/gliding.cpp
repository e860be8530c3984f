#include "capture/gliding.hpp"

#include <Eigen/Geometry>
#include <algorithm>
#include <cmath>

namespace sugatami::capture {
namespace {

using Eigen::Vector3f;

constexpr std::size_t window_frames = 60;
constexpr std::size_t margin_frames = 10;  // at each end of a window, where a move need not have reached
constexpr float least_support = 0.5F;      // surely planted points, on average
constexpr float least_glide = 0.5F;        // legs in a window
constexpr float sureness = 6;              // the power of a probability that leaves only those near 1

/// The steps of the planted points to the next frame, in legs, and their number: each weighed by how sure it is.
Vector3f planted_steps(const Observation& from, const Observation& to, const Estimate& contacts) {
  constexpr std::size_t first_sole = landmarks.size() - sole_joints.size();  // the ankles stand in for the heels
  Vector3f sum = Vector3f::Zero();
  for (std::size_t s = 0; s < sole_joints.size(); ++s) {
    const Eigen::Vector2f step = (to.points[first_sole + s] - from.points[first_sole + s]) / from.leg;
    const bool is_seen = from.detected[first_sole + s % 2].seen();
    sum += (is_seen ? std::pow(contacts.planted[s], sureness) : 0) * step.homogeneous();
  }
  return sum;
}

}  // namespace

std::vector<bool> find_gliding(std::span<const Observation> observations,
                               std::span<const std::optional<Estimate>> from_pose) {
  std::vector<Eigen::Vector3d> sums{Eigen::Vector3d::Zero()};
  for (std::size_t i = 0; i + 1 < observations.size(); ++i) {
    const Vector3f steps =
        from_pose[i] ? planted_steps(observations[i], observations[i + 1], *from_pose[i]) : Vector3f::Zero();
    sums.emplace_back(sums.back() + steps.cast<double>());
  }
  std::vector<bool> gliding(observations.size());
  for (std::size_t first = 0, last = window_frames; last < sums.size(); ++first, ++last) {
    const Eigen::Vector3d sum = sums[last] - sums[first];
    if (sum.z() > least_support * window_frames && sum.hnormalized().norm() * window_frames > least_glide) {
      std::fill_n(gliding.begin() + static_cast<std::ptrdiff_t>(first + margin_frames),
                  window_frames - 2 * margin_frames, true);
    }
  }
  return gliding;
}

}  // namespace sugatami::capture
