// Compares frames coarsely, by the direction of their edges, which light hardly changes.
#pragma once

#include <Eigen/Core>
#include <optional>

#include "video/figure.hpp"
#include "video/image.hpp"

namespace sugatami::video {

/// At each pixel of a pyramid's smallest level, a vector that is nearly of length 1 on a clear edge and 0 where flat.
struct Edges {
  Image across;
  Image down;
};

/// Leaves out the edges on and around the `dancer`.
Edges edges_of(const Pyramid& frame, const std::optional<Figure>& dancer);

/// Too little to compare: a plain wall, a blackout or a flash.
bool is_blank(const Edges& edges);

/// Takes a pixel of one picture to another: a zoom about the centre, then a shift.
struct Alignment {
  Eigen::Vector2i shift = Eigen::Vector2i::Zero();
  float zoom = 1;
};

/// How the scene of `a` lies in `b`, to a pixel and within a tenth of the width. Nothing if the scenes differ.
std::optional<Alignment> align(const Edges& a, const Edges& b);

/// Whether two pictures show one scene, give or take a small pan or zoom.
bool are_related(const Edges& a, const Edges& b);

}  // namespace sugatami::video
