// Looks for what an edit asks of the dancer that the dance itself never does.
#pragma once

#include <optional>
#include <span>

#include "animation/range.hpp"
#include "mirror/edit/dancer.hpp"

namespace sugatami::mirror {

/// The furthest that a landmark moves from one pose to the next, in model units. The poses are placed in the world.
float top_speed(const model::Figure& figure, std::span<const model::Figure::Pose> world);

/// The same for a whole dance, or else the first speed found that is `enough`. Only the frames in which the keys
/// change fastest are played, so a long dance takes no longer than a short one.
float top_speed(const Dancer& dancer, int last_frame, float enough);

/// The frame at which `edited` is wrung furthest at the waist, if that is past what a body can do and the dance does.
std::optional<int> find_wrung_waist(const Dancer& original, const Dancer& edited, animation::Range range);

}  // namespace sugatami::mirror
