// What files do not say, and the points themselves must: their layout, their units and their axes.
#pragma once

#include <Eigen/Geometry>

#include "keypoints/body/axes.hpp"
#include "keypoints/body/layouts.hpp"
#include "keypoints/detections.hpp"
#include "report/error.hpp"

namespace sugatami::keypoints {

struct Convention {
  const LayoutMap* map = nullptr;
  bool normalised = false;
  Axes axes = Axes::usual;
  /// From the file's numbers to x right and y down from the top left corner, in pixels or fractions of the image.
  Eigen::Affine2f to_image = Eigen::Affine2f::Identity();
};

/// Among the layouts with the right count, takes the one under which the points look most like a body.
Result<Convention> recognise_convention(const Detections& detections);

}  // namespace sugatami::keypoints
