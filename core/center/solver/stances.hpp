// From the fitted bodies to what a model is driven by.
#pragma once

#include <span>
#include <vector>

#include "center/solver/scene.hpp"
#include "center/solver/solve.hpp"

namespace sugatami::center {

/// A stance for each of the frames, which come `frames_per_second` a second from the scene's first moment.
/// The camera is above the stage's origin. No foot is planted yet.
std::vector<Stance> stances_of(const Scene& scene, std::span<const Frame> frames);

}  // namespace sugatami::center
