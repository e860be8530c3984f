// A shot is a stretch of the clip with one fixed camera. Each is solved by itself.
#pragma once

#include <span>
#include <vector>

#include "center/solver/body.hpp"
#include "center/solver/series.hpp"
#include "center/solver/solve.hpp"

namespace sugatami::center {

/// How long the dancer takes to change from the last stance of one shot to the next shot's.
inline constexpr double joining_seconds = 0.4;

/// The times at which the dancer is suddenly elsewhere or of another size, and stays so: a cut, or another person.
std::vector<double> find_leaps(std::span<const Frame> frames);

/// Splits the frames at the given times, and trims each part to its first and last torso. Parts that show fewer than
/// two are left out.
std::vector<std::span<const Frame>> split_into_shots(std::span<const Frame> frames, std::vector<double> times);

/// Appends a shot that starts at frame `first`. The dancer waits where the track ended, and the shot goes on from
/// there. Returns how far the shot was moved.
Vector3f append_shot(std::vector<Stance>& track, std::span<const Stance> shot, std::size_t first);

}  // namespace sugatami::center
