#pragma once

#include <Eigen/Core>

#include "keypoints/clip.hpp"

namespace sugatami::capture {

/// Pixels: the clip's image size, or else the common video size that best explains where its points lie.
Eigen::Vector2f image_size_of(const keypoints::Clip& clip);

}  // namespace sugatami::capture
