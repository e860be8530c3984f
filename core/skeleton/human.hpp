// The skeleton that is fitted to a dancer. Its unit is the leg (thigh + shin).
//
// At rest it stands in a T on the floor y = 0, with its hips over the origin: legs straight down, feet flat and
// pointing to -z, arms straight along x with the palms down and the thumbs forward, and the face to -z.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "skeleton/skeleton.hpp"

namespace sugatami::skeleton {

/// A joint turns the segment below it. Each left joint is followed by its right twin.
enum class Human : std::uint8_t {
  pelvis,  ///< The root, midway between the hips. No other joint moves from its rest.
  chest,   ///< At the waist; it turns the whole upper trunk.
  head,    ///< At the root of the neck, on the line of the shoulders.
  face,    ///< Midway between the ears. Never turns.
  left_collar,
  right_collar,
  left_shoulder,
  right_shoulder,
  left_elbow,  ///< A hinge about y that brings the forearm forward.
  right_elbow,
  left_wrist,  ///< Also holds the forearm's twist.
  right_wrist,
  left_hip,
  right_hip,
  left_knee,  ///< A hinge about x that takes the shin back.
  right_knee,
  left_ankle,
  right_ankle,
  left_heel,  ///< On the floor at rest, as is the toe. Neither turns.
  right_heel,
  left_toe,  ///< The ball of the foot.
  right_toe,
};
inline constexpr std::size_t human_joint_count = std::to_underlying(Human::right_toe) + 1;

/// Sides are 0 for the left and 1 for the right.
constexpr Human on_side(Human left, std::size_t side) { return static_cast<Human>(std::to_underlying(left) + side); }

template <class T>
struct PerHumanJoint : std::array<T, human_joint_count> {
  using std::array<T, human_joint_count>::operator[];
  T& operator[](Human joint) { return (*this)[std::to_underlying(joint)]; }
  const T& operator[](Human joint) const { return (*this)[std::to_underlying(joint)]; }
};

using HumanSkeleton = PerHumanJoint<Joint>;
using HumanPose = PerHumanJoint<Transform>;

/// A dancer's build, in legs. The defaults are an average adult's.
struct Proportions {
  float thigh = 0.5F;
  float hip_width = 0.22F;
  float trunk = 0.6F;  ///< From the hips' midpoint to the shoulders'.
  float shoulder_width = 0.4F;
  float upper_arm = 0.33F;
  float forearm = 0.3F;
};

/// Of the ankle above a flat sole, in legs.
inline constexpr float ankle_height = 0.1F;

HumanSkeleton make_human(const Proportions& proportions);

/// Where each joint of a posed human is, and how it is turned, in the world.
HumanPose in_world(const HumanSkeleton& human, const HumanPose& pose);

}  // namespace sugatami::skeleton
