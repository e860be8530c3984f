#include "retarget/reach.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "math/series.hpp"
#include "retarget/easing.hpp"
#include "skeleton/two_bone_ik.hpp"

namespace sugatami::retarget {
namespace {

using Eigen::Vector3f;
using enum Standard;
using Arms = std::array<std::vector<ArmSegments>, 2>;

// In legs. A radius includes the thickness of an arm.
constexpr float wrist_to_palm = 0.09F;
constexpr float hands_touch = 0.12F;  // between the palms
constexpr float hands_apart = 0.28F;
constexpr float hip_radius = 0.135F;
constexpr float chest_radius = 0.105F;
constexpr float least_head_radius = 0.11F;
constexpr float wrist_radius = 0.02F;

constexpr float head_over_eye = 3.3F;  // the head's radius over the eye's distance from the middle
constexpr float meeting_period = 8;    // samples
constexpr float parting_period = 7;

float outward(std::size_t side) { return side == 0 ? 1 : -1; }

/// From the wrist to the palm, in the dancer's legs.
Vector3f palm_of(const Dancer& dancer, std::size_t side, std::size_t i) {
  return dancer.rotation(on_side(Human::left_wrist, side), i) * Vector3f(outward(side) * wrist_to_palm, 0, 0);
}

std::vector<ArmSegments> copy_arm(const Rig& rig, const Dancer& dancer, std::size_t side) {
  const float upper = rig.span(on_side(left_arm, side), on_side(left_elbow, side)).norm();
  const float lower = rig.span(on_side(left_elbow, side), on_side(left_wrist, side)).norm();
  const Human elbow = on_side(Human::left_elbow, side);
  std::vector<ArmSegments> arm(dancer.samples());
  for (std::size_t i = 0; i < arm.size(); ++i) {
    arm[i] = {upper * dancer.direction(on_side(Human::left_shoulder, side), elbow, i),
              lower * dancer.direction(elbow, on_side(Human::left_wrist, side), i)};
  }
  return arm;
}

/// As the dancer's palms come together, the model's wrists come to lie as hers do to each other.
void join_hands(Arms& arms, const Animator& animator, const Dancer& dancer) {
  std::vector<Vector3f> gaps(dancer.samples());
  std::vector<float> nearness(dancer.samples());
  for (std::size_t i = 0; i < gaps.size(); ++i) {
    gaps[i] = dancer.position(Human::left_wrist, i) - dancer.position(Human::right_wrist, i);
    const float distance = (gaps[i] + palm_of(dancer, 0, i) - palm_of(dancer, 1, i)).norm();
    nearness[i] = math::ease((hands_apart - distance) / (hands_apart - hands_touch));
  }
  nearness = smoothed(nearness, meeting_period);
  for (std::size_t i = 0; i < gaps.size(); ++i) {
    const auto wrist = [&](std::size_t side) -> Vector3f {
      return animator.world(on_side(left_arm, side), i).position + arms[side][i].upper + arms[side][i].lower;
    };
    const Vector3f miss = animator.rig().leg_length() * gaps[i] - (wrist(0) - wrist(1));
    for (std::size_t side = 0; side < arms.size() && nearness[i] > 1e-3F; ++side) {
      auto& [upper, lower] = arms[side][i];
      const Vector3f hinge = dancer.rotation(on_side(Human::left_shoulder, side), i) * Vector3f(0, outward(side), 0);
      const skeleton::Limb limb{upper, lower, hinge};
      const skeleton::LimbPose pose = limb.reach(
          Eigen::Quaternionf::Identity(), upper + lower + outward(side) * std::min(nearness[i], 1.0F) * miss / 2);
      upper = pose.root * limb.upper;
      lower = limb.end(pose) - upper;
    }
  }
}

/// A tapered capsule for the trunk, a ball for the head, and the floor.
class Obstacles {
 public:
  Obstacles(const Animator& animator, std::size_t i)
      : leg_(animator.rig().leg_length()),
        hips_(animator.middle(left_leg, i)),
        spine_(animator.middle(left_arm, i) - hips_),
        head_(animator.world(head, i) *
              Vector3f(0, std::max(animator.rig().eye().y(), 0.7F * least_head_radius * leg_), 0)),
        head_radius_(std::max(head_over_eye * animator.rig().eye().x(), least_head_radius * leg_)) {
    spine_ -= chest_radius * leg_ * spine_.normalized();
  }

  /// The least move that takes a point out of them.
  Vector3f push(const Vector3f& point) const {
    const float squared_length = spine_.squaredNorm();
    const float height = squared_length > 0 ? std::clamp((point - hips_).dot(spine_) / squared_length, 0.0F, 1.0F) : 0;
    const auto out_of = [&](const Vector3f& middle, float radius) -> Vector3f {
      return std::max(radius - (point - middle).norm(), 0.0F) * (point - middle).normalized();
    };
    return out_of(hips_ + height * spine_, leg_ * std::lerp(hip_radius, chest_radius, height)) +
           out_of(head_, head_radius_) + Vector3f(0, std::max(wrist_radius * leg_ - point.y(), 0.0F), 0);
  }

 private:
  float leg_;
  Vector3f hips_;
  Vector3f spine_;
  Vector3f head_;
  float head_radius_;
};

/// Pushes the elbow, the forearm and the hand out in turn, and restores the arm's lengths after each.
ArmSegments cleared(const ArmSegments& arm, const Vector3f& shoulder, const Vector3f& palm,
                    const Obstacles& obstacles) {
  constexpr int most_rounds = 6;
  Vector3f elbow = shoulder + arm.upper;
  Vector3f wrist = elbow + arm.lower;
  for (int round = 0; round < most_rounds; ++round) {
    const Vector3f before = elbow + wrist;
    elbow += obstacles.push(elbow);
    const Vector3f forearm = obstacles.push((elbow + wrist) / 2);
    elbow += forearm;
    wrist += forearm;
    wrist += obstacles.push(wrist);
    wrist += obstacles.push(wrist + palm);
    if (elbow + wrist == before) {
      break;
    }
    elbow += (wrist - elbow - arm.lower.norm() * (wrist - elbow).normalized()) / 2;
    elbow = shoulder + arm.upper.norm() * (elbow - shoulder).normalized();
    wrist = elbow + arm.lower.norm() * (wrist - elbow).normalized();
  }
  return {elbow - shoulder, wrist - elbow};
}

/// A hand that passes right through is pushed first one way and then the other, so the pushes are smoothed.
void clear_body(std::vector<ArmSegments>& arm, const Animator& animator, const Dancer& dancer, std::size_t side) {
  std::vector<Vector3f> upper(arm.size());
  std::vector<Vector3f> lower(arm.size());
  for (std::size_t i = 0; i < arm.size(); ++i) {
    const ArmSegments clear = cleared(arm[i], animator.world(on_side(left_arm, side), i).position,
                                      animator.rig().leg_length() * palm_of(dancer, side, i), Obstacles(animator, i));
    upper[i] = clear.upper - arm[i].upper;
    lower[i] = clear.lower - arm[i].lower;
  }
  upper = smoothed(upper, parting_period);
  lower = smoothed(lower, parting_period);
  for (std::size_t i = 0; i < arm.size(); ++i) {
    arm[i] = {arm[i].upper + upper[i], arm[i].lower + lower[i]};
  }
}

}  // namespace

Arms reach_of(const Animator& animator, const Dancer& dancer) {
  Arms arms{copy_arm(animator.rig(), dancer, 0), copy_arm(animator.rig(), dancer, 1)};
  join_hands(arms, animator, dancer);
  for (std::size_t side = 0; side < arms.size(); ++side) {
    clear_body(arms[side], animator, dancer, side);
  }
  return arms;
}

}  // namespace sugatami::retarget
