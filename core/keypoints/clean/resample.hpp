// From frames at any times to frames at even times.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "keypoints/clip.hpp"

namespace sugatami::keypoints {

/// `count` frames, `step` seconds apart from `start`. Each is a weighted mean of the frames around it, and a joint
/// that only some of those show has that much less confidence.
std::vector<Frame> resample(std::span<const Frame> frames, double start, double step, std::size_t count);

}  // namespace sugatami::keypoints
