#pragma once

#include "keypoints/detections.hpp"
#include "keypoints/recording.hpp"

namespace sugatami::keypoints {

/// Gives the recording its frame count, rate, timestamps, cuts and camera moves. Afterwards a frame
/// has its index in its number, counted from the first. Without timestamps, a missing number stays as a gap. With
/// them, frames whose time is out of order are left out; if those are many, the timestamps are.
void settle_timeline(Detections& detections, Recording& recording);

}  // namespace sugatami::keypoints
