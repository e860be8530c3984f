// What is known about a dancer, as springs on the present moment. Each function has a source file of its own.
#pragma once

#include "center/solver/springs.hpp"

namespace sugatami::center {

/// Factors on the stiffness of the springs that stand for what dancers usually do, rather than for what was seen.
struct Trust {
  float bones = 1;
  float posture = 1;
  float inertia = 1;
  float calm = 1;  ///< That a dancer who seems calm in the image is calm in depth too.
  float balance = 1;
  float grip = 1;
  float floor = 1;
};

struct Round {
  View view;
  Trust trust;
  /// Falls from 1 to 0 as the fit settles. Early springs are soft and far-reaching, so that a poor start is forgotten.
  float slack = 0;
  bool has_legs = true;  ///< As in `Scene`.

  float between(float at_start, float settled) const { return settled + slack * (at_start - settled); }
};

/// Joints lie on the rays through their image points.
void add_image_springs(Springs& springs, const Round& round);

/// The body has the shape of the network's 3D pose, once that pose's faults are undone.
void add_pose_springs(Springs& springs, keypoints::PoseSource source);

/// Bones keep their lengths.
void add_bone_springs(Springs& springs, const Round& round);

/// The trunk is mostly upright, the hips level, and the knees bend forward.
void add_posture_springs(Springs& springs, const Round& round);

/// The floor carries the dancer, and holds a planted foot still.
void add_floor_springs(Springs& springs, const Round& round);

/// Bodies have inertia, and keep their balance.
void add_motion_springs(Springs& springs, const Round& round);

/// The level direction in which the dancer's trunk faces.
Vector3f forward_of(const Body& body, const View& view);

}  // namespace sugatami::center
