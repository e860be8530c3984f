#include "skeleton/rotation.hpp"

namespace sugatami::skeleton {

// Eigen's FromTwoVectors would bring a singular value decomposition into the download.
Eigen::Quaternionf swing_between(const Eigen::Vector3f& from, const Eigen::Vector3f& to) {
  constexpr float opposite = 1e-6F;
  const float lengths = from.norm() * to.norm();
  if (lengths == 0) {
    return Eigen::Quaternionf::Identity();
  }
  const float w = 1 + from.dot(to) / lengths;
  const Eigen::Vector3f axis = w < opposite ? from.unitOrthogonal() : Eigen::Vector3f(from.cross(to) / lengths);
  return Eigen::Quaternionf(w, axis.x(), axis.y(), axis.z()).normalized();
}

float twist_about(const Eigen::Vector3f& axis, const Eigen::Quaternionf& rotation, float near) {
  const float angle = 2 * std::atan2(rotation.vec().dot(axis), rotation.w());
  return near + std::remainder(angle - near, radians(360));
}

}  // namespace sugatami::skeleton
