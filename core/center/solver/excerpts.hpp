// The camera and proportions of a long shot are fitted to a part of it.
#pragma once

#include <cstddef>

#include "center/solver/scene.hpp"

namespace sugatami::center {

inline constexpr std::size_t most_excerpt_moments = 600;

/// Stretches of a few seconds, spread evenly over the moments that show the most of the dancer.
Scene excerpts_of(const Scene& scene);

}  // namespace sugatami::center
