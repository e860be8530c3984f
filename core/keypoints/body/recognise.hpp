// What files do not say, and the points themselves must: their layout and their units.
#pragma once

#include "keypoints/body/layouts.hpp"
#include "keypoints/detections.hpp"
#include "report/error.hpp"

namespace sugatami::keypoints {

struct Convention {
  const LayoutMap* map = nullptr;
  bool normalised = false;
};

/// Among the layouts with the right count, takes the one under which the points look most like a body.
Result<Convention> recognise_convention(const Detections& detections);

}  // namespace sugatami::keypoints
