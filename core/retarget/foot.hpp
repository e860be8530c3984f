// A model's foot against the floor. Its transform is its ankle's, in the world.
#pragma once

#include <Eigen/Geometry>
#include <cstddef>
#include <span>
#include <vector>

#include "capture/performance.hpp"
#include "retarget/rig.hpp"

namespace sugatami::retarget {

/// The floor is where the model's own ankle and toes rest, so high heels stay high.
class Sole {
 public:
  Sole(const Rig& rig, std::size_t side);

  /// How far the ankle or the toes are below their height at rest; negative in the air.
  float depth(const skeleton::Transform& foot) const;

  /// From the ankle to the point that stays still. On its toes, a foot turns about the ball and tips about the tip.
  Eigen::Vector3f pivot(const Eigen::Quaternionf& rotation, capture::Contact contact) const;

  /// The ankle's height when that point is on the floor.
  float standing_height(const Eigen::Quaternionf& rotation, capture::Contact contact) const;

 private:
  float ankle_height_;
  Eigen::Vector3f toe_;  // from the ankle, as are the rest
  Eigen::Vector3f tip_;
  Eigen::Vector3f ball_;
  Eigen::Vector3f heel_;
};

/// Holds what is planted exactly still on the floor, and keeps the rest above it.
std::vector<skeleton::Transform> plant(std::vector<skeleton::Transform> foot,
                                       std::span<const capture::Contact> contacts, const Sole& sole);

}  // namespace sugatami::retarget
