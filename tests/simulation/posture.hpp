// A pose as an animator would set it: the hips and feet are placed, and the legs follow.
#pragma once

#include <Eigen/Geometry>
#include <array>

#include "simulation/random.hpp"
#include "skeleton/human.hpp"

namespace sugatami::simulation {

/// Radians: a lean forward, a turn about y, and a roll about z.
using Angles = Eigen::Vector3f;

Eigen::Quaternionf rotation_of(const Angles& angles);

struct Posture {
  Eigen::Vector3f hips{0, 0.995F + skeleton::ankle_height, 0};
  Angles pelvis = Angles::Zero();
  Angles chest = Angles::Zero();  ///< From the pelvis, as the head is from the chest.
  Angles head = Angles::Zero();
  std::array<Eigen::Vector3f, 2> ankles{{{0.11F, skeleton::ankle_height, 0}, {-0.11F, skeleton::ankle_height, 0}}};
  std::array<Angles, 2> feet{Angles::Zero(), Angles::Zero()};
  /// From hanging: radians out to the side, forward, of twist, and of the elbow's bend.
  std::array<Eigen::Vector4f, 2> arms{{{0.15F, 0, 0, 0.25F}, {0.15F, 0, 0, 0.25F}}};
};

Posture blend(const Posture& from, const Posture& to, float share);

/// In the world. A foot that is out of reach leaves its place.
skeleton::HumanPose pose_of(const Posture& posture, const skeleton::Proportions& proportions);

skeleton::Proportions random_proportions(Random& random);

}  // namespace sugatami::simulation
