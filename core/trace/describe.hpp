// Fills in a report, a stage at a time.
#pragma once

#include <cstddef>
#include <span>

#include "animation/track.hpp"
#include "capture/performance.hpp"
#include "keypoints/recording.hpp"
#include "trace/report.hpp"
#include "trace/settings.hpp"
#include "vmd/census.hpp"

namespace sugatami::trace {

/// What was read, and the figures that the settings leave to the files or to defaults.
Report describe_input(const keypoints::Recording& recording, const keypoints::Clip& clip, const Settings& settings);

void describe_performance(Report& report, const capture::Performance& performance, const Settings& settings);

/// Also moves the unreliable spans to the output's frames.
void describe_output(Report& report, std::size_t frames, std::span<const animation::Track> bones,
                     const vmd::KeyCounts& counts);

}  // namespace sugatami::trace
