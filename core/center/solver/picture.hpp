// From pixels to the solver's image space: the origin on the lens's axis, y up, and the long side 1.
#pragma once

#include <vector>

#include "center/solver/body.hpp"

namespace sugatami::center {

/// The clip's image size, or else the common video size that best explains where its points lie.
Vector2f picture_size(const keypoints::Clip& clip);

/// The clip's frames in image space. Points that are not numbers, or absurdly far out, become unseen.
std::vector<Frame> in_image_space(const keypoints::Clip& clip, const Vector2f& size);

}  // namespace sugatami::center
