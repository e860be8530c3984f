#include "retarget/hand.hpp"

#include <array>

#include "skeleton/rotation.hpp"

namespace sugatami::retarget {
namespace {

using Eigen::Quaternionf;
using Eigen::Vector3f;
using skeleton::about;
using skeleton::finger_bone;
using enum Standard;

constexpr std::size_t thumb = 0;
constexpr std::size_t joints = 3;
constexpr float finger_tolerance = 5;  // degrees

void key_finger(Animator& animator, std::span<const capture::HandShape> shapes, std::size_t side, std::size_t finger) {
  const Rig& rig = animator.rig();
  const HandAxes hand = hand_axes(rig, side);
  const auto bone = [&](std::size_t joint) { return finger_bone(side, finger, joint); };
  const Vector3f first = rig.span(bone(0), bone(1));
  const Vector3f second = rig.span(bone(1), bone(2));
  const Vector3f hinge = second.cross(finger == thumb ? Vector3f(hand.palm - hand.across) : hand.palm).normalized();
  const Vector3f sideways =
      (finger == thumb ? second.cross(hand.across + hand.palm) : hand.along.cross(hand.across)).normalized();

  // A model's fingers rest a little curled, or bent back. Its thumb rests as a flat hand's does.
  std::array<float, joints> rest{};
  if (finger != thumb) {
    rest = {skeleton::angle_about(hinge, hand.along, first), skeleton::angle_about(hinge, first, second), 0};
  }
  const auto turn_at = [&](std::size_t joint, std::size_t i) -> Quaternionf {
    const capture::Finger& shape = shapes[i][finger];
    return about(sideways, joint == 0 ? shape.spread : 0) * about(hinge, shape.bends[joint] - rest[joint]);
  };
  for (std::size_t joint = 0; joint < joints; ++joint) {
    const bool takes_root = joint == 1 && !rig.has(bone(0));
    animator.turn(bone(joint), within_degrees(finger_tolerance),
                  [&](std::size_t i) { return takes_root ? turn_at(0, i) * turn_at(1, i) : turn_at(joint, i); });
  }
}

}  // namespace

HandAxes hand_axes(const Rig& rig, std::size_t side) {
  const auto own = [&](Standard left) { return on_side(left, side); };
  const bool has_knuckles = rig.has(own(left_index1)) && rig.has(own(left_middle1)) && rig.has(own(left_little1));
  const Vector3f along =
      (has_knuckles ? rig.span(own(left_wrist), own(left_middle1)) : rig.span(own(left_elbow), own(left_wrist)))
          .normalized();
  const Vector3f knuckles = has_knuckles ? rig.span(own(left_little1), own(left_index1)) : -Vector3f::UnitZ();
  const Vector3f across = (knuckles - knuckles.dot(along) * along).normalized();
  return {along, across, side == 0 ? across.cross(along) : along.cross(across)};
}

void key_fingers(Animator& animator, std::span<const capture::HandShape> shapes, std::size_t side) {
  for (std::size_t finger = 0; !shapes.empty() && finger < shapes.front().size(); ++finger) {
    key_finger(animator, shapes, side, finger);
  }
}

}  // namespace sugatami::retarget
