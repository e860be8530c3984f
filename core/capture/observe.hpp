// Runs the network over a shot, and gives what the fit is to explain.
#pragma once

#include <optional>
#include <vector>

#include "capture/network/features.hpp"
#include "capture/observation.hpp"
#include "capture/progress.hpp"

namespace sugatami::capture {

struct Observed {
  std::vector<Observation> observations{};
  std::size_t mended_swaps = 0;
};

/// The frames are as `make_features` needs them. Unless the camera's motion has been undone, `camera_moves` marks those
/// in which it is known to move, and others are looked for.
Observed observe(std::vector<keypoints::Frame> frames, const Viewing& viewing,
                 const std::optional<std::vector<bool>>& camera_moves = {}, const Progress& progress = {});

}  // namespace sugatami::capture
