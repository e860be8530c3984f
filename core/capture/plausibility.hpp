// Checks that the points are what they are said to be, so that nonsense does not become a confident track.
#pragma once

#include <span>

#include "keypoints/clip.hpp"

namespace sugatami::capture {

/// Whether the image points have a person's proportions, and keep their shape from frame to frame.
bool looks_like_a_body(std::span<const keypoints::Frame> frames);

/// Whether the 3D pose, seen from the front, usually resembles the image points.
bool pose_matches_image(std::span<const keypoints::Frame> frames);

}  // namespace sugatami::capture
