// How far a captured performance is from the truth.
#pragma once

#include <span>

#include "capture/performance.hpp"
#include "simulation/motion.hpp"

namespace sugatami::simulation {

/// Means over the frames. Lengths are in cm for a leg of 82, and angles in degrees.
struct Score {
  float pose = 0;    ///< Of 11 directions: the limbs' segments, the trunk, and the lines of the shoulders and hips.
  float travel = 0;  ///< Of the hips, with the origin free in x and z.
  float across = 0;  ///< Its three parts.
  float height = 0;
  float depth = 0;
  float head = 0;  ///< Where the face and the feet point, and the palms' two axes.
  float feet = 0;
  float hands = 0;
  float shake = 0;       ///< The directions' acceleration over the truth's: above 1 is jitter, and far below is blur.
  float hips_shake = 0;  ///< Likewise for the hips.
  float slide = 0;       ///< mm a frame that a truly planted ankle moves.
};

Motion motion_of(std::span<const capture::Sample> samples, const skeleton::Proportions& proportions);

/// Over the frames that both have.
Score score(const Motion& captured, const Motion& truth);

}  // namespace sugatami::simulation
