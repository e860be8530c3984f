#include "skeleton/two_bone_ik.hpp"

#include <algorithm>
#include <cmath>

#include "skeleton/rotation.hpp"

namespace sugatami::skeleton {
namespace {

/// upper · (the bent lower) = along + cosine × cos(bend) + sine × sin(bend)
struct Alignment {
  float along;
  float cosine;
  float sine;
};

Alignment alignment_of(const Limb& limb) {
  const float along = limb.upper.dot(limb.hinge) * limb.lower.dot(limb.hinge);
  return {along, limb.upper.dot(limb.lower) - along, limb.upper.dot(limb.hinge.cross(limb.lower))};
}

}  // namespace

float Limb::straight() const {
  const auto [along, cosine, sine] = alignment_of(*this);
  return std::atan2(sine, cosine);
}

Eigen::Vector3f Limb::end(const LimbPose& pose) const { return pose.root * (upper + about(hinge, pose.bend) * lower); }

LimbPose Limb::reach(const Eigen::Quaternionf& root, const Eigen::Vector3f& target) const {
  const auto [along, cosine, sine] = alignment_of(*this);
  const float wanted = (target.squaredNorm() - upper.squaredNorm() - lower.squaredNorm()) / 2 - along;
  const float most = std::hypot(cosine, sine);
  const float bend = straight() + (most > 0 ? std::acos(std::clamp(wanted / most, -1.0F, 1.0F)) : 0);
  return {swing_between(end({root, bend}), target) * root, bend};
}

}  // namespace sugatami::skeleton
