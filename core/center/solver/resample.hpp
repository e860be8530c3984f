// From frames at any times to frames at even times.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "center/solver/body.hpp"

namespace sugatami::center {

/// `count` frames, `step` seconds apart from `start`. Each is a weighted mean of the frames around it, and a joint
/// that only some of those show has that much less confidence.
std::vector<Frame> resample(std::span<const Frame> frames, double start, double step, std::size_t count);

}  // namespace sugatami::center
