// Endless new motions from a few hours of capture.
#pragma once

#include <span>

#include "simulation/motion.hpp"
#include "simulation/random.hpp"

namespace sugatami::training {

/// An excerpt of a take, retimed, mirrored, rebuilt and at times given another's arms; or a generated walk or move,
/// which the takes have few of.
simulation::Motion random_motion(std::span<const simulation::Motion> takes, simulation::Random& random,
                                 std::size_t frames);

}  // namespace sugatami::training
