// From the fit of each shot to the samples of one performance.
#pragma once

#include <span>
#include <vector>

#include "capture/fit/state.hpp"
#include "capture/observe.hpp"
#include "capture/performance.hpp"

namespace sugatami::capture {

/// How long the dancer takes to change from the last pose of one shot to the next shot's.
inline constexpr double joining_seconds = 0.4;

/// The fitted frames on a level stage, with the camera over its origin. Focal lengths are in the image's long sides.
std::vector<Sample> on_stage(const State& state, std::span<const Observation> observations);

/// Appends a shot that starts at frame `first`. The dancer waits where the last one ended, and goes on from there.
void append_shot(std::vector<Sample>& samples, std::span<const Sample> shot, std::size_t first);

/// Gives the parts that are not in view a natural rest.
void rest_unseen_parts(std::span<Sample> samples, const InView& in_view);

}  // namespace sugatami::capture
