// Finds small pieces of one frame's background in another, to a fraction of a pixel (Lucas-Kanade).
#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <optional>
#include <vector>

#include "video/figure.hpp"
#include "video/image.hpp"
#include "video/motion.hpp"

namespace sugatami::video {

struct Patch {
  static constexpr int side = 8;
  using Pixels = Eigen::Matrix<float, side * side, 1>;

  Eigen::Vector2f centre;  ///< In pixels of its level.
  Pixels pixels;           ///< With a mean of 0 and a length of 1, so that light does not matter.
  Pixels across;           ///< The gradients of `pixels`.
  Pixels down;
};

/// Takes the pixels of one level to the points of `Motion`.
Homography points_from_pixels(const Pyramid& frame, std::size_t level);

/// The most distinct patch in each cell of a grid, where there is any contrast away from the dancer.
std::vector<Patch> pick_patches(const Pyramid& frame, std::size_t level, const std::optional<Figure>& dancer);

struct Search {
  std::vector<Match> matches;
  std::size_t in_view = 0;  ///< How many patches were to be expected: in the frame, and not behind the dancer.
};

/// Looks for each patch within a few pixels of where `guess` puts it.
Search find_patches(const std::vector<Patch>& patches, const Pyramid& frame, std::size_t level, const Homography& guess,
                    const std::optional<Figure>& dancer);

}  // namespace sugatami::video
