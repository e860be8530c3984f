#include "retarget/retarget.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "retarget/arm.hpp"
#include "retarget/easing.hpp"
#include "retarget/hand.hpp"
#include "retarget/legs.hpp"
#include "retarget/reach.hpp"
#include "retarget/trunk.hpp"
#include "skeleton/rotation.hpp"

namespace sugatami::retarget {
namespace {

using Eigen::Quaternionf;
using Eigen::Vector3f;
using skeleton::radians;
using enum Standard;

constexpr float hips_tolerance = 0.004F;  // legs
constexpr float foot_tolerance = 0.006F;
constexpr float foot_turn_tolerance = radians(5);
constexpr float heading_tolerance = radians(15);  // the waist's two bones make up for it
constexpr float heading_period = 20;              // samples; quicker turns of the hips are left to 下半身

constexpr float most_keys_a_second = 160;  // fingers aside, unless a key on every frame is asked for
constexpr int most_attempts = 4;

Quaternionf facing(float heading) { return skeleton::about(Vector3f::UnitY(), heading); }

/// The transform of センター that puts the hips at `hips`, when they turn about the waist by `pelvis`.
Transform center_under(const Rig& rig, const Vector3f& hips, const Quaternionf& heading, const Quaternionf& pelvis) {
  return {heading,
          hips + pelvis * (rig.rest(lower_body) - rig.middle(left_leg)) + heading * rig.span(lower_body, center)};
}

void key_body(Animator& animator, const Dancer& dancer, const Footwork& footwork) {
  const Rig& rig = animator.rig();
  const std::vector<float> headings = smoothed(footwork.headings, heading_period);
  key_center(animator, {hips_tolerance * rig.leg_length(), heading_tolerance}, [&](std::size_t i) {
    const Quaternionf heading = facing(headings[i]);
    return center_under(rig, footwork.hips[i], heading, rig.has(lower_body) ? pelvis_of(dancer, rig, i) : heading);
  });
  key_trunk(animator, dancer);
  const auto arms = reach_of(animator, dancer);
  for (std::size_t side = 0; side < 2; ++side) {
    key_arm(animator, dancer, arms[side], side);
    key_leg_ik(animator, footwork, side, {foot_tolerance * rig.leg_length(), foot_turn_tolerance});
    key_leg_rotations(animator, dancer, footwork, side);
  }
}

/// A lively dance is keyed again more loosely until it is sparse enough to edit.
BoneKeys body_within_budget(const Dancer& dancer, const Footwork& footwork, const Rig& rig, Keying keying) {
  const float budget =
      most_keys_a_second * static_cast<float>(dancer.samples()) / static_cast<float>(capture::frames_per_second);
  for (int attempt = 1;; ++attempt) {
    Animator animator(rig, dancer.samples(), keying);
    key_body(animator, dancer, footwork);
    BoneKeys bones = std::move(animator).keys();
    float inner_keys = 0;
    for (const auto& [bone, keys] : bones) {
      inner_keys += static_cast<float>(keys.size()) - 2;
    }
    if (keying.looseness == 0 || inner_keys <= budget || attempt == most_attempts) {
      return bones;
    }
    // Keys fall about as the cube root of the tolerance. Aim a little under the budget.
    keying.looseness *= std::pow(1.02F * inner_keys / budget, 3.0F);
  }
}

}  // namespace

BoneKeys whole_body(const Dancer& dancer, const Footwork& footwork, const Rig& rig, const Keying& keying) {
  BoneKeys bones = body_within_budget(dancer, footwork, rig, keying);
  // A key on every frame for each of 30 finger bones would pass what 32-bit MMD loads within five minutes.
  Animator fingers(rig, dancer.samples(), {keying.start, std::max(keying.looseness, 1.0F), keying.least_gap});
  for (std::size_t side = 0; side < 2; ++side) {
    key_fingers(fingers, dancer.performance().hands[side], side);
  }
  bones.merge(std::move(fingers).keys());
  return bones;
}

BoneKeys center_and_feet(const Dancer& dancer, const Footwork& footwork, const Rig& rig, const Keying& keying) {
  Animator animator(rig, dancer.samples(), keying);
  key_center(animator, {center_tolerance, center_tolerance}, [&](std::size_t i) {
    const Quaternionf heading = facing(footwork.headings[i]);
    return center_under(rig, footwork.hips[i], heading, heading);
  });
  for (std::size_t side = 0; side < 2; ++side) {
    if (rig.has(on_side(left_leg_ik, side))) {
      key_leg_ik(animator, footwork, side, {center_tolerance, center_tolerance});
    } else {
      key_leg_rotations(animator, dancer, footwork, side);
    }
  }
  return std::move(animator).keys();
}

BoneKeys center_alone(std::span<const Vector3f> track, const Rig& rig, const Keying& keying) {
  Animator animator(rig, track.size(), keying);
  key_center(animator, {center_tolerance, center_tolerance},
             [&](std::size_t i) { return Transform{.position = rig.rest(center) + track[i]}; });
  return std::move(animator).keys();
}

}  // namespace sugatami::retarget
