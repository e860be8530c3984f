// What one frame's image points say by themselves.
#pragma once

#include <optional>
#include <span>

#include "keypoints/clip.hpp"

namespace sugatami::keypoints {

/// The twin of a left joint on side 0 (left) or 1 (right).
constexpr Joint on_side(Joint left, std::size_t side) { return static_cast<Joint>(std::to_underlying(left) + side); }

/// The mean of a left joint and its twin, as far as they are seen.
std::optional<Eigen::Vector2f> seen_middle(const Frame& frame, Joint left);

/// Whether a shoulder and a hip are seen, and apart.
bool shows_torso(const Frame& frame);

/// From the hips to the shoulders, in a frame that shows both.
Eigen::Vector2f seen_trunk(const Frame& frame);

/// Whether an ankle is seen, rather than guessed.
bool shows_legs(const Frame& frame);

/// How long a leg would be in the image if it were seen square on; 0 without a torso.
float apparent_leg(const Frame& frame);

/// The median of `apparent_leg` where there is a torso.
float usual_apparent_leg(std::span<const Frame> frames);

}  // namespace sugatami::keypoints
