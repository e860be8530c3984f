#include "retarget/arm.hpp"

#include <algorithm>
#include <cmath>

#include "math/series.hpp"
#include "retarget/hand.hpp"
#include "skeleton/rotation.hpp"
#include "skeleton/two_bone_ik.hpp"

namespace sugatami::retarget {
namespace {

using Eigen::Quaternionf;
using Eigen::Vector3f;
using skeleton::about;
using skeleton::angle_about;
using skeleton::angle_between;
using skeleton::radians;
using skeleton::swing_between;
using enum Standard;

// In degrees.
constexpr float arm_tolerance = 2;
constexpr float arm_twist_tolerance = 2.5F;
constexpr float elbow_tolerance = 2;
constexpr float wrist_tolerance = 7;

/// The rotation that lays a model's hand as a dancer's rests: along x, with the thumb forward.
Quaternionf flattening(const HandAxes& hand, const Vector3f& out) {
  const Quaternionf swing = swing_between(hand.along, out);
  return about(out, angle_about(out, swing * hand.across, -Vector3f::UnitZ())) * swing;
}

class Arm {
 public:
  Arm(const Rig& rig, std::size_t side)
      : out_(side == 0 ? 1 : -1, 0, 0), upper_(rig.span(on_side(left_arm, side), on_side(left_elbow, side))) {
    const Standard twist = on_side(left_arm_twist, side);
    const Vector3f axis = rig.twist_axis(twist, on_side(left_arm, side), on_side(left_elbow, side));
    limb_ = {axis, rig.span(on_side(left_elbow, side), on_side(left_wrist, side)),
             axis.cross(-Vector3f::UnitZ()).normalized()};
    to_dancer_ = swing_between(axis, out_);
  }

  const Vector3f& out() const { return out_; }

  /// The least swing is undefined for an arm that points straight away from its rest, so near there it goes by way of
  /// the front.
  Quaternionf swing(const Vector3f& direction) const {
    const float detour = math::ease((angle_between(upper_, direction) - radians(125)) / radians(50));
    const Vector3f via = (1 - detour) * upper_.normalized() - detour * Vector3f::UnitZ();
    return swing_between(via, direction) * swing_between(upper_, via);
  }

  /// After the swing `swung`, the twist that lets the hinge bring the forearm to `forearm`. The forearm of a straight
  /// arm says nothing of that, so there it is the dancer's own twist.
  Quaternionf twist(const Quaternionf& swung, const Quaternionf& dancers, const Vector3f& forearm) const {
    const Vector3f& axis = limb_.upper;
    const Vector3f wanted = swung.conjugate() * forearm;
    const float bend = angle_between(axis, wanted);
    const float own = skeleton::twist_about(axis, swung.conjugate() * dancers * to_dancer_);
    const Vector3f bent = about(axis, own) * about(limb_.hinge, limb_.straight() + bend) * limb_.lower;
    const float miss = std::asin(std::sin(angle_about(axis, bent, wanted)));  // folds back, and so never jumps
    return about(axis, own + math::ease((bend - radians(8)) / radians(22)) * miss);
  }

  /// `forearm` is on the axes of the upper arm.
  Quaternionf bend(const Vector3f& forearm) const {
    const float from_straight = angle_about(limb_.hinge, limb_.upper, forearm);
    const float angle = from_straight < radians(-90) ? radians(180) : std::max(from_straight, 0.0F);
    return about(limb_.hinge, limb_.straight() + angle);
  }

 private:
  Vector3f out_;
  Vector3f upper_;
  skeleton::Limb limb_;  // whose upper segment is the unit axis of the twist
  Quaternionf to_dancer_;
};

}  // namespace

void key_arm(Animator& animator, const Dancer& dancer, std::span<const ArmSegments> segments, std::size_t side) {
  const Rig& rig = animator.rig();
  const auto own = [&](Standard left) { return on_side(left, side); };
  const auto played = [&](Standard left, std::size_t i) { return animator.world(own(left), i).rotation; };
  const Arm arm(rig, side);

  const auto twist = [&](const Quaternionf& swung, std::size_t i) {
    return arm.twist(swung, dancer.rotation(on_side(Human::left_shoulder, side), i), segments[i].lower);
  };
  animator.turn(own(left_arm), within_degrees(arm_tolerance), [&](std::size_t i) {
    const Quaternionf shoulder = played(left_arm, i);
    const Quaternionf swing = arm.swing(shoulder.conjugate() * segments[i].upper);
    return rig.has(own(left_arm_twist)) ? swing : swing * twist(shoulder * swing, i);
  });
  animator.turn(own(left_arm_twist), within_degrees(arm_twist_tolerance),
                [&](std::size_t i) { return twist(played(left_arm_twist, i), i); });
  animator.turn(own(left_elbow), within_degrees(elbow_tolerance),
                [&](std::size_t i) { return arm.bend(played(left_elbow, i).conjugate() * segments[i].lower); });

  const Quaternionf flat = flattening(hand_axes(rig, side), arm.out());
  const auto hand = [&](std::size_t i) { return dancer.rotation(on_side(Human::left_wrist, side), i) * flat; };
  const Vector3f axis = rig.twist_axis(own(left_wrist_twist), own(left_elbow), own(left_wrist));
  animator.turn(own(left_wrist_twist), within_degrees(wrist_tolerance), [&](std::size_t i) {
    return about(axis, skeleton::twist_about(axis, played(left_wrist_twist, i).conjugate() * hand(i)));
  });
  animator.aim(own(left_wrist), within_degrees(wrist_tolerance), hand);
}

}  // namespace sugatami::retarget
