// What the network says of one frame. Its output is this struct, float for float.
#pragma once

#include <Eigen/Core>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "keypoints/clip.hpp"
#include "skeleton/human.hpp"

namespace sugatami::capture {

/// A direction in the body: one of a joint's axes, or the line from the joint to another.
struct Direction {
  skeleton::Human joint{};
  std::uint8_t axis = 0;
  std::optional<skeleton::Human> to{};
};

/// With its twin, if `to` is a shoulder and `joint` is not: the trunk ends midway between the shoulders.
inline constexpr auto directions = [] {
  using enum skeleton::Human;
  constexpr std::uint8_t x = 0;
  constexpr std::uint8_t y = 1;
  constexpr std::uint8_t z = 2;
  return std::to_array<Direction>({
      {pelvis, x},
      {pelvis, y},
      {chest, x},
      {chest, y},
      {head, z},
      {head, y},
      {left_collar, x},
      {right_collar, x},
      {left_shoulder, x},
      {left_shoulder, y},
      {right_shoulder, x},
      {right_shoulder, y},
      {left_elbow, x},
      {right_elbow, x},
      {left_wrist, x},
      {left_wrist, z},
      {right_wrist, x},
      {right_wrist, z},
      {left_hip, y},
      {left_hip, x},
      {right_hip, y},
      {right_hip, x},
      {left_knee, y},
      {right_knee, y},
      {left_ankle, z},
      {left_ankle, x},
      {right_ankle, z},
      {right_ankle, x},
      {.joint = pelvis, .to = left_shoulder},
      {.joint = right_shoulder, .to = left_shoulder},
  });
}();

/// A joint of the skeleton, and the keypoint that lies near it.
struct Landmark {
  skeleton::Human joint{};
  keypoints::Joint keypoint{};
};

inline constexpr auto landmarks = [] {
  using H = skeleton::Human;
  using K = keypoints::Joint;
  return std::to_array<Landmark>({
      {H::left_shoulder, K::left_shoulder},
      {H::right_shoulder, K::right_shoulder},
      {H::left_elbow, K::left_elbow},
      {H::right_elbow, K::right_elbow},
      {H::left_wrist, K::left_wrist},
      {H::right_wrist, K::right_wrist},
      {H::left_hip, K::left_hip},
      {H::right_hip, K::right_hip},
      {H::left_knee, K::left_knee},
      {H::right_knee, K::right_knee},
      {H::left_ankle, K::left_ankle},
      {H::right_ankle, K::right_ankle},
      {H::left_toe, K::left_toe},
      {H::right_toe, K::right_toe},
  });
}();

/// The joints whose height above the floor is estimated.
inline constexpr std::array raised_joints{skeleton::Human::pelvis, skeleton::Human::left_ankle,
                                          skeleton::Human::right_ankle};

/// The joints that can be planted.
inline constexpr std::array sole_joints{skeleton::Human::left_heel, skeleton::Human::right_heel,
                                        skeleton::Human::left_toe, skeleton::Human::right_toe};

/// The parts in which a detector can exchange left and right, each without the others.
enum class Part : std::uint8_t { upper_body, hips, legs };
inline constexpr std::size_t part_count = 3;

template <int Size>
struct Estimated {
  Eigen::Matrix<float, Size, 1, Eigen::DontAlign> value = decltype(value)::Zero();
  float sigma = 1;  ///< The expected length of its error.
};

/// Vectors are on the crop's axes, and lengths in legs.
struct Estimate {
  std::array<Estimated<3>, directions.size()> body{};  ///< Of unit length, as is `up`.
  Estimated<3> up{};
  std::array<Estimated<2>, landmarks.size()> corrections{};  ///< From each keypoint to its joint, in the crop.
  Estimated<1> log_scale{};                                  ///< Of a leg at the hips' distance, over the crop's unit.
  Estimated<2> speed_across{};                               ///< Of the hips to the next frame, in legs a second.
  Estimated<1> speed_away{};
  std::array<Estimated<1>, raised_joints.size()> heights{};
  std::array<Estimated<1>, sizeof(skeleton::Proportions) / sizeof(float)> log_proportions{};  ///< Over the usual ones.
  std::array<float, sole_joints.size()> planted{};                                            ///< Probabilities.
  std::array<float, part_count> swapped{};
};

inline constexpr Eigen::Index estimate_size = sizeof(Estimate) / sizeof(float);

/// Calls `visit` with each `Estimated` in turn.
template <class AnEstimate, class Visit>
void for_each_quantity(AnEstimate& estimate, Visit visit) {
  const auto each = [&](auto& quantities) {
    for (auto& quantity : quantities) {
      visit(quantity);
    }
  };
  each(estimate.body);
  visit(estimate.up);
  each(estimate.corrections);
  visit(estimate.log_scale);
  visit(estimate.speed_across);
  visit(estimate.speed_away);
  each(estimate.heights);
  each(estimate.log_proportions);
}

/// The vector along a direction, of any length, in a body that is posed in the world.
inline Eigen::Vector3f vector_of(const Direction& direction, const skeleton::HumanPose& world) {
  using enum skeleton::Human;
  if (!direction.to) {
    return world[direction.joint].rotation * Eigen::Vector3f::Unit(direction.axis);
  }
  const Eigen::Vector3f end = direction.joint == pelvis
                                  ? (world[left_shoulder].position + world[right_shoulder].position) / 2
                                  : world[*direction.to].position;
  return end - world[direction.joint].position;
}

}  // namespace sugatami::capture
