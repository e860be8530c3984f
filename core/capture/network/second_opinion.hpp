// The network errs differently on a dancer's mirror image, so the mean of the two estimates is truer than either.
#pragma once

#include "capture/network/estimate.hpp"
#include "keypoints/clip.hpp"

namespace sugatami::capture {

/// The frame is in image space.
keypoints::Frame mirrored(keypoints::Frame frame);

Estimate mirrored(const Estimate& estimate);

/// Takes the mean of the two in all that the pose alone shows.
Estimate with_second_opinion(Estimate estimate, const Estimate& second);

}  // namespace sugatami::capture
