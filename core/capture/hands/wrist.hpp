// A wrist's rotation from its forearm, as the angles that have limits.
#pragma once

#include <Eigen/Geometry>

namespace sugatami::capture::hands {

/// Radians. First the twist about the forearm (x); then a swing on the twisted axes, of which y is the deviation toward
/// either edge of the hand and z the flexion.
using WristAngles = Eigen::Vector3f;

/// The twist is within half a turn of `near_twist`.
WristAngles wrist_angles(const Eigen::Quaternionf& rotation, float near_twist = 0);
Eigen::Quaternionf wrist_rotation(const WristAngles& angles);

/// The limits are wider than a wrist's own, since the forearm that they are measured from is itself an estimate.
WristAngles within_limits(const WristAngles& angles);

}  // namespace sugatami::capture::hands
