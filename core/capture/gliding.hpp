// Before a fixed camera, a planted foot stays put in the picture. If it glides, it is the camera that moves.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "capture/observation.hpp"

namespace sugatami::capture {

/// `from_pose` has the estimates that were made without seeing how the dancer moves in the picture. Where those are
/// unsure of the contacts, as in quick footwork, nothing is found: a dancer may glide too.
std::vector<bool> find_gliding(std::span<const Observation> observations,
                               std::span<const std::optional<Estimate>> from_pose);

}  // namespace sugatami::capture
