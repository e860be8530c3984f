// The state that the network's estimates give by themselves.
#pragma once

#include <span>

#include "capture/fit/state.hpp"
#include "capture/observe.hpp"

namespace sugatami::capture {

Shared guess_shared(std::span<const Observation> observations, float focal_length);

State guess_state(std::span<const Observation> observations, const Shared& shared);

}  // namespace sugatami::capture
