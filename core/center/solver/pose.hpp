// A network's 3D pose, with its faults undone.
//
// A network sees a crop around the dancer, so its z is the ray to the hips and not the lens's axis. Its pose also has a
// scale of its own, leans by a constant angle, and may have its trunk longer and tipped further than its legs.
#pragma once

#include <optional>

#include "center/solver/scene.hpp"

namespace sugatami::center {

/// The rotation from a crop's axes to the camera's.
Matrix3f along_ray(const Vector3f& ray);

/// The pose in legs from the hips, on the camera's axes; nothing without a trunk. Unknown legs are left at the hips.
std::optional<Body> corrected_pose(const Frame& frame, const Vector3f& ray, const Constants& constants);

}  // namespace sugatami::center
