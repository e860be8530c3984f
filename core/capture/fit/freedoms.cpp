#include "capture/fit/freedoms.hpp"

#include <cmath>
#include <cstddef>

namespace sugatami::capture {
namespace {

using skeleton::Human;
using enum skeleton::Human;

constexpr int first_arm_proportion = first_proportion + offsetof(skeleton::Proportions, upper_arm) / sizeof(float);

std::pair<int, int> axes_of(Human joint) {
  if (joint == face || joint >= left_heel) {
    return {0, 0};
  }
  switch (joint) {
    case left_knee:
    case right_knee:
      return {0, 1};
    case left_elbow:
    case right_elbow:
      return {1, 2};
    case left_collar:
    case right_collar:
      return {1, 3};
    default:
      return {0, 3};
  }
}

}  // namespace

BodyPart body_part_of(Human joint) {
  if (joint >= left_shoulder && joint <= right_wrist) {
    return std::to_underlying(joint) % 2 == 0 ? BodyPart::left_arm : BodyPart::right_arm;
  }
  return joint == head || joint == face ? BodyPart::head : BodyPart::trunk_and_legs;
}

Freedoms::Freedoms(BodyPart body_part, bool calibrates, bool camera_moves) : part(body_part) {
  const auto take = [&](int count) { return std::exchange(frame_size, frame_size + count); };
  const bool is_trunk = part == BodyPart::trunk_and_legs;
  camera = is_trunk && camera_moves ? take(3) : held;
  root = is_trunk ? take(3) : held;
  for (std::size_t j = 0; j < turns.size(); ++j) {
    if (body_part_of(static_cast<Human>(j)) == part) {
      const auto [first_axis, end_axis] = axes_of(static_cast<Human>(j));
      turns[j] = {take(end_axis - first_axis), first_axis, end_axis};
    }
  }
  for (int p = 0; int& column : shared) {
    column = calibrates && is_trunk && p++ < first_arm_proportion ? frame_size + shared_size++ : held;
  }
}

State stepped(State state, const Freedoms& freedoms, const Eigen::MatrixXd& of_frames,
              const Eigen::VectorXd& of_shared) {
  const Shared before = state.shared;
  for (int p = 0; const int column : freedoms.shared) {
    state.shared.values[p++] +=
        column == Freedoms::held ? 0 : static_cast<float>(of_shared[column - freedoms.frame_size]);
  }
  const float zoom = state.shared.values[log_focal_length] - before.values[log_focal_length];
  for (Eigen::Index i = 0; auto& [pose, camera] : state.frames) {
    const auto step = of_frames.col(i++);
    if (freedoms.root != Freedoms::held) {
      // A longer lens with the dancer further away makes nearly the same picture. The step follows that curve, not its
      // tangent, so the lens can change much at once.
      Eigen::Vector3f& position = pose[pelvis].position;
      const Eigen::Vector3f move = step.segment<3>(freedoms.root).cast<float>();
      position << position.head<2>() + move.head<2>(), std::exp(zoom) * (position.z() * (1 - zoom) + move.z());
    }
    if (freedoms.camera != Freedoms::held) {
      camera += step.segment<3>(freedoms.camera).cast<float>();
    }
    for (std::size_t j = 0; const auto& [first, first_axis, end_axis] : freedoms.turns) {
      Eigen::Quaternionf& rotation = pose[j++].rotation;
      Eigen::Quaternionf turn = Eigen::Quaternionf::Identity();
      for (int axis = first_axis; axis < end_axis; ++axis) {
        turn.vec()[axis] = static_cast<float>(step[first + axis - first_axis] / 2);
      }
      rotation = (rotation * turn).normalized();
    }
  }
  return state;
}

}  // namespace sugatami::capture
