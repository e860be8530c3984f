// Finds the curves that play a part of a span as the whole span plays it.
#pragma once

#include <span>
#include <vector>

#include "animation/curve.hpp"
#include "animation/range.hpp"

namespace sugatami::animation {

/// One of the values that two keys hold.
struct Channel {
  Curve curve{};
  float change = 0;  ///< From one key to the other, as a multiple of the error that is allowed.
};

/// A key's frame, with a curve for each channel that leads to it.
struct Piece {
  int last = 0;
  std::vector<Curve> curves{};
};

/// A part of a Bézier curve is a Bézier curve, but its control points may not fit MMD's grid of 128 by 128. It is then
/// halved until they come near enough. The pieces are in order, and the last ends with `part`.
std::vector<Piece> subdivide(std::span<const Channel> channels, Range span, Range part);

}  // namespace sugatami::animation
