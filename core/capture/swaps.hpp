// Detectors confuse left and right for some frames at a time. The network says where.
#pragma once

#include <span>
#include <vector>

#include "capture/network/estimate.hpp"
#include "keypoints/clip.hpp"

namespace sugatami::capture {

void exchange_sides(keypoints::Frame& frame, Part part);

/// Exchanges back each part that its frame's estimate finds swapped. Says which frames changed.
std::vector<bool> mend_swaps(std::span<keypoints::Frame> frames, std::span<const Estimate> estimates);

}  // namespace sugatami::capture
