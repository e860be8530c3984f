// Rotations as vectors, and as a swing and a twist.
#pragma once

#include <Eigen/Geometry>
#include <cmath>
#include <numbers>

namespace sugatami::skeleton {

constexpr float radians(float degrees) { return degrees * std::numbers::pi_v<float> / 180; }

/// `axis` is a unit vector, here and below.
inline Eigen::Quaternionf about(const Eigen::Vector3f& axis, float angle) {
  return Eigen::Quaternionf(Eigen::AngleAxisf(angle, axis));
}

/// The axis times the angle, the short way round.
inline Eigen::Vector3f rotation_vector(const Eigen::Quaternionf& rotation) {
  const Eigen::AngleAxisf turn(rotation);
  return turn.angle() * turn.axis();
}

/// The least rotation that takes one direction to another. Neither need be a unit vector.
Eigen::Quaternionf swing_between(const Eigen::Vector3f& from, const Eigen::Vector3f& to);

/// The angle of the twist in `rotation` = swing × twist, within half a turn of `near`.
float twist_about(const Eigen::Vector3f& axis, const Eigen::Quaternionf& rotation, float near = 0);

}  // namespace sugatami::skeleton
