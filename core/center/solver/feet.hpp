// A fitted foot trembles. A model's foot must stand exactly still while it is planted.
#pragma once

#include <span>

#include "center/solver/solve.hpp"

namespace sugatami::center {

/// Finds each footprint, holds the foot on it, and spreads the correction over the swings between.
void plant_feet(std::span<Stance> track);

}  // namespace sugatami::center
