#include "capture/hands/wrist.hpp"

#include <cmath>

#include "math/series.hpp"

namespace sugatami::capture::hands {

using Eigen::AngleAxisf;
using Eigen::Quaternionf;
using Eigen::Vector3f;

WristAngles wrist_angles(const Quaternionf& rotation, float near_twist) {
  const float twist = math::unwrapped(2 * std::atan2(rotation.x(), rotation.w()), near_twist);
  const AngleAxisf swing(AngleAxisf(-twist, Vector3f::UnitX()) * rotation);
  return {twist, swing.angle() * swing.axis().y(), swing.angle() * swing.axis().z()};
}

Quaternionf wrist_rotation(const WristAngles& angles) {
  const Vector3f swing(0, angles.y(), angles.z());
  return AngleAxisf(angles.x(), Vector3f::UnitX()) * AngleAxisf(swing.norm(), swing.normalized());
}

WristAngles within_limits(const WristAngles& angles) {
  const Vector3f limits = Vector3f(150, 50, 85) * math::degree;
  return angles.cwiseMax(-limits).cwiseMin(limits);
}

}  // namespace sugatami::capture::hands
