#pragma once

#include "keypoints/detections.hpp"
#include "keypoints/recording.hpp"
#include "report/error.hpp"

namespace sugatami::keypoints {

/// From the points of a whole clip to its people. The detections must have a frame.
Result<Recording> assemble(Detections detections);

}  // namespace sugatami::keypoints
