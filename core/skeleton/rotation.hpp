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

inline Eigen::Quaternionf from_rotation_vector(const Eigen::Vector3f& vector) {
  return about(vector.normalized(), vector.norm());
}

/// From one direction to another, as they are seen along the axis.
inline float angle_about(const Eigen::Vector3f& axis, const Eigen::Vector3f& from, const Eigen::Vector3f& to) {
  return std::atan2(axis.dot(from.cross(to)), from.dot(to) - from.dot(axis) * to.dot(axis));
}

inline float angle_between(const Eigen::Vector3f& a, const Eigen::Vector3f& b) {
  return std::atan2(a.cross(b).norm(), a.dot(b));
}

/// The least rotation that takes one direction to another. Neither need be a unit vector.
Eigen::Quaternionf swing_between(const Eigen::Vector3f& from, const Eigen::Vector3f& to);

/// The angle of the twist in `rotation` = swing × twist, within half a turn of `near`.
float twist_about(const Eigen::Vector3f& axis, const Eigen::Quaternionf& rotation, float near = 0);

}  // namespace sugatami::skeleton
