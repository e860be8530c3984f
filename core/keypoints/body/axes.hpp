// Tells a file with other axes than an image's from a dancer who really lies down or stands on her hands.
#pragma once

#include <cstdint>
#include <span>

#include "keypoints/clip.hpp"

namespace sugatami::keypoints {

enum class Axes : std::uint8_t {
  usual,          ///< x right, then y down.
  never_upright,  ///< Taken as usual, for the dancer may well lie or stand on her hands throughout.
  exchanged,      ///< y, then x.
  y_up,
  unknown,  ///< Not the usual ones, but the picture may be turned as well as reflected.
};

/// Judges by one person, in frames spread over the clip.
Axes recognise_axes(std::span<const PerJoint<ImagePoint>> sample);

}  // namespace sugatami::keypoints
