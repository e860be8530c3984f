// The network errs differently on a dancer's mirror image, so the mean of the two estimates is truer than either.
#pragma once

#include "capture/network/estimate.hpp"
#include "keypoints/clip.hpp"

namespace sugatami::capture {

/// The frame is in image space.
keypoints::Frame mirrored(keypoints::Frame frame);

/// The mean of an estimate and the mirror image of one that was made from the mirrored frames.
Estimate with_second_opinion(Estimate estimate, const Estimate& of_mirror);

}  // namespace sugatami::capture
