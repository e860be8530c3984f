// Cuts a network's input out of a frame.
#pragma once

#include <Eigen/Core>
#include <span>

#include "video/image.hpp"

namespace sugatami::video {

/// A square in a frame's pixels.
struct Crop {
  Eigen::Vector2f centre = Eigen::Vector2f::Zero();
  float side = 0;
  float angle = 0;  ///< Radians by which its top leans to the right.
  bool is_mirrored = false;
};

/// Fills `rgb` with `pixels` rows of as many pixels, from `black` to 1. The frame's outermost pixels are drawn out as
/// far as the crop reaches, so that its border does not look like something in front of the dancer.
void cut_crop(const ColourImage& frame, const Crop& crop, int pixels, float black, std::span<float> rgb);

}  // namespace sugatami::video
