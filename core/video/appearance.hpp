// Tells people apart by the colours that they wear.
#pragma once

#include <Eigen/Core>
#include <span>

#include "video/figure.hpp"
#include "video/image.hpp"

namespace sugatami::video {

/// The logarithms of red, green and blue at the chest, belly, thighs and shins, less those of the whole frame's light.
using Appearance = Eigen::Array<float, 3, 6>;

Appearance appearance_of(const ColourImage& frame, const Figure& figure);

/// How unlike the nearest of `known` it is: 0.1 is about a tenth in each colour. Infinite if none is known.
float appearance_distance(const Appearance& appearance, std::span<const Appearance> known);

}  // namespace sugatami::video
