// Replaces a value on every frame by few keys with fitted curves.
#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <span>
#include <vector>

#include "vmd/bone_key.hpp"

namespace sugatami::vmd {

/// x, y and z in model units, then two unwrapped angles in radians: a turn about y, and a tip about the turned x.
using Channels = Eigen::Array<float, 5, 1>;

/// A frame that keeps its key, with the curves that lead to it.
struct Knot {
  std::size_t index = 0;
  Curves curves{};
};

/// As MMD plays the knots, the position is within `tolerance` units of every frame's, and the rotation within as many
/// radians. The first frame, the last and each that is `pinned` are knots; with a tolerance of 0, all are.
/// `pinned` is empty, or has a flag a frame.
std::vector<Knot> thin(std::span<const Channels> frames, float tolerance, const std::vector<bool>& pinned = {});

}  // namespace sugatami::vmd
