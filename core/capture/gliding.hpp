// Before a fixed camera, one foot or the other keeps coming to rest in the picture.
#pragma once

#include <span>
#include <vector>

#include "keypoints/clip.hpp"
#include "math/series.hpp"

namespace sugatami::capture {

/// The stretches in which even the slower foot moves steadily one way. The frames are 30 a second.
std::vector<math::Run> find_gliding(std::span<const keypoints::Frame> frames);

}  // namespace sugatami::capture
