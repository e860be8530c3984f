// A dancer's true movement, in the stage space of capture/performance.hpp.
#pragma once

#include <Eigen/Geometry>
#include <vector>

#include "skeleton/human.hpp"

namespace sugatami::simulation {

/// Each joint in the world, 30 times a second.
using Motion = std::vector<skeleton::HumanPose>;

/// Legs a second squared, for a leg of 82 cm.
inline constexpr float gravity = 12;

/// Between two frames, or at the nearer end.
skeleton::HumanPose pose_at(const Motion& motion, double frame);

skeleton::HumanPose mirrored(const skeleton::HumanPose& pose);

/// Turns the pose about `pivot`, then shifts it.
skeleton::HumanPose moved(skeleton::HumanPose pose, const Eigen::Quaternionf& turn, const Eigen::Vector3f& pivot,
                          const Eigen::Vector3f& shift = Eigen::Vector3f::Zero());

/// The rotation whose axis `first` is along `a`, and whose axis `second` is as near to `b` as that allows.
Eigen::Quaternionf frame_along(int first, const Eigen::Vector3f& a, int second, const Eigen::Vector3f& b);

skeleton::Proportions proportions_of(const skeleton::HumanPose& pose);

}  // namespace sugatami::simulation
