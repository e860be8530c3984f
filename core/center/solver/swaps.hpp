// Detectors confuse left and right for a few frames at a time, above all in the legs.
#pragma once

#include <cstddef>
#include <span>

#include "center/solver/body.hpp"

namespace sugatami::center {

/// Exchanges left and right wherever that makes the movement continuous. Returns the number of frames changed.
std::size_t mend_swaps(std::span<Frame> frames);

}  // namespace sugatami::center
