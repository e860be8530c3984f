#include "simulation/posture.hpp"

#include <algorithm>
#include <cmath>

#include "math/series.hpp"
#include "simulation/motion.hpp"

namespace sugatami::simulation {
namespace {

using Eigen::Quaternionf;
using Eigen::Vector3f;
using enum skeleton::Human;

Quaternionf about(int axis, float angle) { return Quaternionf(Eigen::AngleAxisf(angle, Vector3f::Unit(axis))); }

/// The angle between sides `a` and `b` of a triangle.
float corner(float a, float b, float opposite) {
  return std::acos(std::clamp((a * a + b * b - opposite * opposite) / (2 * a * b), -1.F, 1.F));
}

}  // namespace

Quaternionf rotation_of(const Angles& angles) {
  return about(1, angles.y()) * about(0, -angles.x()) * about(2, angles.z());
}

Posture blend(const Posture& from, const Posture& to, float share) {
  Posture between = from;
  for (const auto part : {&Posture::hips, &Posture::pelvis, &Posture::chest, &Posture::head}) {
    between.*part += share * (to.*part - from.*part);
  }
  for (std::size_t side = 0; side < 2; ++side) {
    between.ankles[side] += share * (to.ankles[side] - from.ankles[side]);
    between.feet[side] += share * (to.feet[side] - from.feet[side]);
    between.arms[side] += share * (to.arms[side] - from.arms[side]);
  }
  return between;
}

skeleton::HumanPose pose_of(const Posture& posture, const skeleton::Proportions& proportions) {
  const skeleton::HumanSkeleton human = make_human(proportions);
  const Quaternionf body = rotation_of(posture.pelvis);
  skeleton::HumanPose pose;
  pose[pelvis] = {body, posture.hips - human[pelvis].rest};
  pose[chest].rotation = rotation_of(posture.chest);
  pose[head].rotation = rotation_of(posture.head);
  for (std::size_t side = 0; side < 2; ++side) {
    const float out = side == 0 ? 1 : -1;
    const auto rotation = [&](auto left) -> Quaternionf& { return pose[on_side(left, side)].rotation; };
    const Eigen::Vector4f& arm = posture.arms[side];
    rotation(left_shoulder) = about(0, arm[1]) * about(2, out * (arm[0] - math::pi / 2)) * about(0, arm[2]);
    rotation(left_elbow) = about(1, out * arm[3]);

    const Quaternionf foot = rotation_of(posture.feet[side]);
    const Vector3f to_hip =
        posture.hips + body * Vector3f(out * proportions.hip_width / 2, 0, 0) - posture.ankles[side];
    const float shin = 1 - proportions.thigh;
    const Quaternionf thigh = frame_along(1, to_hip, 0, foot * Vector3f::UnitX() + body * Vector3f::UnitX()) *
                              about(0, corner(proportions.thigh, to_hip.norm(), shin));
    rotation(left_hip) = body.inverse() * thigh;
    rotation(left_knee) = about(0, corner(proportions.thigh, shin, to_hip.norm()) - math::pi);
    rotation(left_ankle) = (thigh * rotation(left_knee)).inverse() * foot;
  }
  return in_world(human, pose);
}

skeleton::Proportions random_proportions(Random& random) {
  constexpr skeleton::Proportions usual;
  // Long legs, and heels, make the whole upper body smaller at once.
  const float upper = random.in_ratio(0.77F, 1.12F);
  const float arm = std::pow(upper, 0.7F) * std::exp(random.normal(0.05F));
  const auto vary = [&](float length, float share) { return length * std::exp(random.normal(share)); };
  return {.thigh = vary(usual.thigh - 0.015F, 0.04F),
          .hip_width = vary(usual.hip_width - 0.01F, 0.12F),
          .trunk = vary(upper * usual.trunk, 0.04F),
          .shoulder_width = vary(upper * (usual.shoulder_width - 0.01F), 0.09F),
          .upper_arm = vary(arm * usual.upper_arm, 0.05F),
          .forearm = vary(arm * usual.forearm, 0.05F)};
}

}  // namespace sugatami::simulation
