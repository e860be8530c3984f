// Measures how the camera has turned and zoomed between two frames.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "video/figure.hpp"
#include "video/image.hpp"
#include "video/motion.hpp"
#include "video/patches.hpp"

namespace sugatami::video {

/// What is kept of a reference frame, for each level of its pyramid.
using Patches = std::array<std::vector<Patch>, std::tuple_size_v<Pyramid>>;

Patches patches_of(const Pyramid& frame, const std::optional<Figure>& dancer);

struct Registration {
  Fit scene;  ///< Of the whole background.
  /// Of the floor at the dancer's feet. A camera that sways moves near things further than far ones, and a turn can
  /// stand in for that only at one distance. It is exactly no motion if the background has stayed put.
  Motion at_dancer;
  double agreement = 0;  ///< The share of the patches in view that bear it out.
};

/// `guess` has to be right to about 3% of the long side. Nothing if too little of the background is found.
std::optional<Registration> register_frame(const Patches& reference, const Pyramid& frame, const Homography& guess,
                                           const std::optional<Figure>& dancer);

}  // namespace sugatami::video
