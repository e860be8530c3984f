// What is known about a dancer, as springs on the present moment. Each function has a source file of its own.
#pragma once

#include "center/solver/springs.hpp"

namespace sugatami::center {

struct Round {
  View view;
  /// Falls from 1 to 0 as the fit settles. Early springs are soft and far-reaching, so that a poor start is forgotten.
  float slack = 0;

  float between(float at_start, float settled) const { return settled + slack * (at_start - settled); }
};

/// Joints lie on the rays through their image points.
void add_image_springs(Springs& springs, const Round& round);

/// The body has the shape of the network's 3D pose, once that pose's faults are undone.
void add_pose_springs(Springs& springs, keypoints::PoseSource source);

/// Bones keep their lengths, and joints bend as people's do.
void add_anatomy_springs(Springs& springs, const Round& round);

/// The floor carries the dancer, and holds a planted foot still.
void add_floor_springs(Springs& springs, const Round& round);

/// Bodies have inertia, and keep their balance.
void add_motion_springs(Springs& springs, const Round& round);

/// The level direction in which the dancer's trunk faces.
Vector3f forward_of(const Body& body, const View& view);

}  // namespace sugatami::center
