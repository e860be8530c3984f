// A tree of joints, and forward kinematics. Axes are MMD's: y up, and at rest the figure faces -z with its left at +x.
#pragma once

#include <Eigen/Geometry>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace sugatami::skeleton {

struct Joint {
  std::optional<std::size_t> parent{};             ///< Always an earlier joint.
  Eigen::Vector3f rest = Eigen::Vector3f::Zero();  ///< In the figure's space. No joint is turned at rest.
};

using Skeleton = std::vector<Joint>;

/// In a pose, a joint's move from its rest and its turn, both on its parent's axes, as a VMD key holds them.
/// After forward kinematics, its place and its turn in the world.
struct Transform {
  Eigen::Quaternionf rotation = Eigen::Quaternionf::Identity();
  Eigen::Vector3f position = Eigen::Vector3f::Zero();
};

/// `pose` and `world` have a transform for each joint.
void forward_kinematics(std::span<const Joint> skeleton, std::span<const Transform> pose, std::span<Transform> world);

}  // namespace sugatami::skeleton
