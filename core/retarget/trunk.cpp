#include "retarget/trunk.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include "skeleton/rotation.hpp"

namespace sugatami::retarget {
namespace {

using Eigen::Quaternionf;
using Eigen::Vector3f;
using skeleton::swing_between;
using enum Standard;

// In degrees. A bone's error is made up for by the next, so the first of a pair may be loose.
constexpr float pelvis_tolerance = 2;
constexpr float chest_tolerance = 2;
constexpr float belly_tolerance = 3;
constexpr float neck_tolerance = 8;
constexpr float head_tolerance = 3;
constexpr float shoulder_tolerance = 4;

constexpr float belly_share = 0.6F;    // of the spine's bend that 上半身 takes where there is a 上半身2
constexpr float neck_share = 0.4F;     // of the head's turn
constexpr float most_leverage = 1.3F;  // of the shoulders' width over the length of 肩

/// Models rest with their shoulders a little behind their hips. This stands that line upright, as a dancer's rests.
Quaternionf uprighting(const Rig& rig) {
  const Vector3f trunk = rig.middle(left_arm) - rig.middle(left_leg);
  return skeleton::about(Vector3f::UnitX(), skeleton::angle_about(Vector3f::UnitX(), trunk, Vector3f::UnitY()));
}

/// Rotations in the world.
struct UpperBody {
  Quaternionf belly;
  Quaternionf chest;
  std::array<Quaternionf, 2> collars;

  /// From the waist to the root of an arm.
  Vector3f arm(const Rig& rig, std::size_t side) const {
    const Standard collar = on_side(left_shoulder, side);
    return belly * rig.span(upper_body, upper_body2) + chest * rig.span(upper_body2, collar) +
           collars[side] * rig.span(collar, on_side(left_arm, side));
  }
};

UpperBody upper_body_at(const Animator& animator, const Dancer& dancer, const Quaternionf& upright, std::size_t i) {
  const Rig& rig = animator.rig();
  const auto copy = [&](Human joint) -> Quaternionf { return dancer.rotation(joint, i) * upright; };
  const Quaternionf chest = copy(Human::chest);
  const UpperBody body{rig.has(upper_body2) ? copy(Human::pelvis).slerp(belly_share, chest) : chest,
                       chest,
                       {copy(Human::left_collar), copy(Human::right_collar)}};

  // Swing it about the waist until the shoulders' midpoint lies on the dancer's line from the hips.
  const Vector3f line = ((dancer.position(Human::left_shoulder, i) + dancer.position(Human::right_shoulder, i)) / 2 -
                         dancer.position(Human::pelvis, i))
                            .normalized();
  const Vector3f shoulders = (body.arm(rig, 0) + body.arm(rig, 1)) / 2;
  const Vector3f waist_point = animator.world(upper_body, i).position - animator.middle(left_leg, i);
  const Vector3f aside = waist_point - waist_point.dot(line) * line;
  const float along = std::sqrt(std::max(shoulders.squaredNorm() - aside.squaredNorm(), 0.0F));
  const Quaternionf swing = swing_between(shoulders, along * line - aside);
  return {swing * body.belly, swing * body.chest, {swing * body.collars[0], swing * body.collars[1]}};
}

/// The turn of both collars that makes the line of the shoulders the dancer's.
Quaternionf shoulder_correction(const Animator& animator, const Dancer& dancer, const UpperBody& body, std::size_t i) {
  const auto collar = [&](std::size_t side) -> Vector3f {
    return body.collars[side] * animator.rig().span(on_side(left_shoulder, side), on_side(left_arm, side));
  };
  const Vector3f lever = collar(0) - collar(1);
  const Vector3f line = animator.world(left_shoulder, i).position - animator.world(right_shoulder, i).position + lever;
  const float leverage = line.norm() < most_leverage * lever.norm() ? line.norm() / lever.norm() : most_leverage;
  const Quaternionf swing = swing_between(line, dancer.direction(Human::right_shoulder, Human::left_shoulder, i));
  return skeleton::from_rotation_vector(leverage * skeleton::rotation_vector(swing));
}

}  // namespace

void key_center(Animator& animator, const animation::Tolerance& tolerance,
                const Animator::PerSample<Transform>& wanted) {
  const Rig& rig = animator.rig();
  if (!rig.has(groove)) {
    animator.place(center, {tolerance}, wanted);
    return;
  }
  // The two bones err at right angles to each other, so each may use the tolerance over the square root of 2.
  const Precision each{{tolerance.position / std::numbers::sqrt2_v<float>, tolerance.rotation}};
  animator.place(center, each, [&](std::size_t i) {
    Transform level = wanted(i);
    level.position.y() = rig.rest(center).y();
    return level;
  });
  animator.move(groove, each,
                [&](std::size_t i) { return Vector3f(0, wanted(i).position.y() - rig.rest(center).y(), 0); });
}

Quaternionf pelvis_of(const Dancer& dancer, const Rig& rig, std::size_t sample) {
  return dancer.rotation(Human::pelvis, sample) * uprighting(rig);
}

void key_trunk(Animator& animator, const Dancer& dancer) {
  const Rig& rig = animator.rig();
  animator.aim(lower_body, within_degrees(pelvis_tolerance), [&](std::size_t i) { return pelvis_of(dancer, rig, i); });

  const Quaternionf upright = uprighting(rig);
  std::vector<UpperBody> bodies;
  bodies.reserve(animator.samples());
  for (std::size_t i = 0; i < animator.samples(); ++i) {
    bodies.push_back(upper_body_at(animator, dancer, upright, i));
  }
  animator.aim(upper_body, within_degrees(rig.has(upper_body2) ? belly_tolerance : chest_tolerance),
               [&](std::size_t i) { return bodies[i].belly; });
  animator.aim(upper_body2, within_degrees(chest_tolerance), [&](std::size_t i) { return bodies[i].chest; });

  animator.aim(neck, within_degrees(neck_tolerance), [&](std::size_t i) {
    return animator.world(neck, i).rotation.slerp(neck_share, dancer.rotation(Human::head, i));
  });
  animator.aim(head, within_degrees(head_tolerance), [&](std::size_t i) { return dancer.rotation(Human::head, i); });

  std::vector<Quaternionf> corrections(animator.samples());
  for (std::size_t i = 0; i < animator.samples(); ++i) {
    corrections[i] = shoulder_correction(animator, dancer, bodies[i], i);
  }
  for (std::size_t side = 0; side < 2; ++side) {
    animator.aim(on_side(left_shoulder, side), within_degrees(shoulder_tolerance),
                 [&](std::size_t i) { return corrections[i] * bodies[i].collars[side]; });
  }
}

}  // namespace sugatami::retarget
