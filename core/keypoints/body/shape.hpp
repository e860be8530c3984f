// What the lengths of a skeleton's bones in the image say about it.
#pragma once

#include <optional>

#include "keypoints/clip.hpp"

namespace sugatami::keypoints {

/// The length that the torso would have in the image if it faced the camera, judged from whatever bones are seen.
/// 0 if there are none.
float body_size(const PerJoint<ImagePoint>& joints);

/// From 0 for a usual body facing the camera, toward 1 for points that no pose could give. Nothing if too few are seen.
std::optional<float> misshape(const PerJoint<ImagePoint>& joints);

}  // namespace sugatami::keypoints
