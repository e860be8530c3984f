// Fits the camera, the dancer's proportions and every moment's body to one shot.
#pragma once

#include <vector>

#include "center/solver/scene.hpp"

namespace sugatami::center {

/// The frames are cleaned, in image space, `moments_per_second` a second, and at least one shows a torso.
Scene fit_scene(const std::vector<Frame>& frames, keypoints::PoseSource source, const LensFacts& lens);

}  // namespace sugatami::center
