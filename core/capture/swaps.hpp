// Detectors confuse left and right for some frames at a time. The network says where.
#pragma once

#include "capture/network/estimate.hpp"
#include "keypoints/clip.hpp"

namespace sugatami::capture {

void exchange_sides(keypoints::Frame& frame, Part part);

/// Exchanges back each part that the estimate finds swapped, and says whether there was one.
bool mend_swaps(keypoints::Frame& frame, const Estimate& estimate);

}  // namespace sugatami::capture
