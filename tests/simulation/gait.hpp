// Walking, running and marking time.
#pragma once

#include <limits>

#include "simulation/motion.hpp"
#include "simulation/random.hpp"

namespace sugatami::simulation {

struct Gait {
  double seconds = 3;
  float speed = 1.3F;    ///< Legs a second.
  float cadence = 1.8F;  ///< Steps a second.
  float heading = 0;     ///< Radians about y, at the start.
  float turning = 0;     ///< Radians a second.
  float course = 0;      ///< Radians from the heading to the way of travel: pi walks backward.
  float stance = 0.62F;  ///< The share of the time that each foot is down. Below a half, this is a run.
  float lift = 0.06F;    ///< Legs that a swinging foot rises.
  float width = 0.08F;   ///< Legs from the path to each foot.
  float bend = 0.008F;   ///< Legs by which a standing leg is short of straight.
  float lean = 0.04F;    ///< Radians, as are the arms' swing and the elbows' bend.
  float swing = 0.3F;
  float elbows = 0.35F;
  float starts = -1;  ///< Seconds. The walker stands before, and after `stops`.
  float stops = std::numeric_limits<float>::max();
};

/// The path's middle is over the origin.
Motion walk(const Gait& gait, const skeleton::Proportions& proportions = {});

Gait random_gait(Random& random, double seconds);

}  // namespace sugatami::simulation
