// Points that the detector reported but that are not where the joint was.
#pragma once

#include <span>

#include "keypoints/clip.hpp"

namespace sugatami::keypoints {

/// Some tools fill in a lost joint with its last position. Such repeats, which end in a leap, become unseen.
void drop_stale_points(std::span<Frame> frames);

/// Points that leap away from their joint's path for a frame or two become unseen.
void drop_stray_points(std::span<Frame> frames);

}  // namespace sugatami::keypoints
