// A shot is a stretch of the clip that one camera filmed without a break. Each is solved by itself.
#pragma once

#include <span>
#include <vector>

#include "keypoints/clip.hpp"

namespace sugatami::capture {

/// The times at which the dancer is suddenly elsewhere or of another size, and stays so: a cut, or another person.
/// Also those at which she is back after more than `longest_gap` seconds.
std::vector<double> find_breaks(std::span<const keypoints::Frame> frames, double longest_gap = 10);

/// Splits the frames at the given times, and trims each part to its first and last torso. Parts that show fewer than
/// two are left out.
std::vector<std::span<const keypoints::Frame>> split_into_shots(std::span<const keypoints::Frame> frames,
                                                                std::vector<double> times);

/// Empties the few frames in which a detector that had lost the dancer found something else.
void drop_glimpses(std::span<keypoints::Frame> frames);

}  // namespace sugatami::capture
