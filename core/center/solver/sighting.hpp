// What one frame's image points say by themselves.
#pragma once

#include <optional>
#include <span>

#include "center/solver/body.hpp"

namespace sugatami::center {

/// The mean of a pair's joints that are seen.
std::optional<Vector2f> seen_middle(const Frame& frame, Pair pair);

/// Whether a shoulder and a hip are seen, and apart.
bool shows_torso(const Frame& frame);

/// From the hips to the shoulders, in a frame that shows both.
Vector2f seen_trunk(const Frame& frame);

/// Whether an ankle is seen, rather than guessed.
bool shows_legs(const Frame& frame);

/// How long a leg would be in the image if it were seen square on; 0 without a torso.
float apparent_leg(const Frame& frame, float torso = usual::torso);

/// The median of `apparent_leg` where there is a torso.
float usual_apparent_leg(std::span<const Frame> frames);

}  // namespace sugatami::center
