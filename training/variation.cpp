#include "training/variation.hpp"

#include <utility>

#include "math/series.hpp"
#include "simulation/posture.hpp"

namespace sugatami::training {
namespace {

using Eigen::Quaternionf;
using Eigen::Vector3f;
using simulation::Motion;
using simulation::Random;
using skeleton::Human;
using skeleton::HumanPose;
using enum skeleton::Human;

/// Eases from one random vector to the next, at a pace and with a spread of its own.
std::vector<Vector3f> wandering(std::size_t frames, Random& random) {
  const float spread = random.between(0, 1.5F);
  const std::size_t period = 8 + random.below(70);
  Vector3f from = random.normal3(spread);
  Vector3f to = from;
  std::vector<Vector3f> path;
  for (std::size_t i = 0; i < frames; ++i) {
    if (i % period == 0) {
      from = std::exchange(to, random.normal3(spread));
    }
    path.emplace_back(from + math::ease(static_cast<float>(i % period) / static_cast<float>(period)) * (to - from));
  }
  return path;
}

/// Turns a joint about its own axes, with all that hangs from it.
void turn(HumanPose& pose, Human joint, const simulation::Angles& angles) {
  static const skeleton::HumanSkeleton human = skeleton::make_human({});
  const auto [rotation, pivot] = pose[joint];
  const Quaternionf change = rotation * simulation::rotation_of(angles) * rotation.inverse();
  skeleton::PerHumanJoint<bool> hangs{};
  for (std::size_t j = std::to_underlying(joint); j < pose.size(); ++j) {
    hangs[j] = j == std::to_underlying(joint) || hangs[human[j].parent.value_or(j)];
    if (hangs[j]) {
      pose[j] = {change * pose[j].rotation, pivot + change * (pose[j].position - pivot)};
    }
  }
}

/// Turns a knee in or out, about the line from its hip to its ankle.
void swivel(HumanPose& pose, std::size_t side, float angle) {
  const Vector3f hip = pose[on_side(left_hip, side)].position;
  const Quaternionf change(Eigen::AngleAxisf(angle, (hip - pose[on_side(left_ankle, side)].position).normalized()));
  for (const Human left : {left_hip, left_knee}) {
    auto& [rotation, position] = pose[on_side(left, side)];
    rotation = change * rotation;
    position = hip + change * (position - hip);
  }
}

}  // namespace

void borrow_arms(Motion& motion, const Motion& other) {
  for (std::size_t i = 0; i < motion.size(); ++i) {
    HumanPose& pose = motion[i];
    const Quaternionf turn = pose[chest].rotation * other[i][chest].rotation.inverse();
    const auto take_over = [&](Human first, std::initializer_list<Human> joints) {
      const Vector3f root = pose[first].position;
      for (const Human joint : joints) {
        pose[joint] = {turn * other[i][joint].rotation,
                       root + turn * (other[i][joint].position - other[i][first].position)};
      }
    };
    take_over(head, {head, face});
    take_over(left_collar, {left_collar, left_shoulder, left_elbow, left_wrist});
    take_over(right_collar, {right_collar, right_shoulder, right_elbow, right_wrist});
  }
}

void rebuild(Motion& motion, const skeleton::Proportions& to) {
  const skeleton::Proportions from = simulation::proportions_of(motion[motion.size() / 2]);
  for (HumanPose& pose : motion) {
    const HumanPose old = pose;
    const auto stretch = [&](Human joint, Human parent, float ratio) {
      pose[joint].position = pose[parent].position + ratio * (old[joint].position - old[parent].position);
    };
    stretch(chest, pelvis, to.trunk / from.trunk);
    stretch(head, pelvis, to.trunk / from.trunk);
    stretch(face, head, 1);
    for (std::size_t side = 0; side < 2; ++side) {
      const auto own = [&](Human left) { return on_side(left, side); };
      stretch(own(left_collar), head, to.shoulder_width / from.shoulder_width);
      stretch(own(left_shoulder), own(left_collar), to.shoulder_width / from.shoulder_width);
      stretch(own(left_elbow), own(left_shoulder), to.upper_arm / from.upper_arm);
      stretch(own(left_wrist), own(left_elbow), to.forearm / from.forearm);
      stretch(own(left_hip), pelvis, to.hip_width / from.hip_width);
      auto& [rotation, position] = pose[own(left_hip)];
      rotation = simulation::frame_along(1, position - pose[own(left_knee)].position, 0, rotation * Vector3f::UnitX());
    }
  }
}

void loosen(Motion& motion, Random& random) {
  const auto wander = [&](Human joint, const Vector3f& radians) {
    for (std::size_t i = 0; const Vector3f& angles : wandering(motion.size(), random)) {
      turn(motion[i++], joint, angles.cwiseProduct(radians));
    }
  };
  wander(chest, {0.05F, 0.08F, 0.05F});
  wander(head, {0.15F, 0.2F, 0.08F});
  const float splay = random.normal(0.15F) - 0.04F;
  for (std::size_t side = 0; side < 2; ++side) {
    const float out = (side == 0 ? -1.F : 1.F) * splay;
    wander(on_side(left_shoulder, side), {0.2F, 0.12F, 0.12F});
    wander(on_side(left_wrist, side), {0.65F, 0.15F, 0.3F});
    for (std::size_t i = 0; const Vector3f& angles : wandering(motion.size(), random)) {
      turn(motion[i], on_side(left_ankle, side), {0, out, 0});
      swivel(motion[i++], side, out + 0.12F * angles.x());
    }
  }
}

}  // namespace sugatami::training
