// An arm or a leg: a ball joint, a hinge, and an end that is to reach a target.
#pragma once

#include <Eigen/Geometry>

namespace sugatami::skeleton {

struct LimbPose {
  Eigen::Quaternionf root = Eigen::Quaternionf::Identity();
  float bend = 0;  ///< Radians about the hinge, from the rest pose.
};

/// At rest, where it need not be straight.
struct Limb {
  Eigen::Vector3f upper;  ///< From the root to the hinge.
  Eigen::Vector3f lower;  ///< From the hinge to the end.
  Eigen::Vector3f hinge;  ///< The unit axis about which a positive angle bends the limb.

  /// The bend at which the limb is longest.
  float straight() const;

  /// From the root to the end.
  Eigen::Vector3f end(const LimbPose& pose) const;

  /// Bends the hinge, and swings the root as little as it can from `root`, so that the end is at `target` from the
  /// root. The limb points straight at a target that is too far.
  LimbPose reach(const Eigen::Quaternionf& root, const Eigen::Vector3f& target) const;
};

}  // namespace sugatami::skeleton
