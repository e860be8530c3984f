// Whether one person can be at two places in the picture: the test for a cut, and for a mix-up of two people.
#pragma once

#include <cmath>

namespace sugatami::keypoints {

/// What lies between two sightings.
struct Displacement {
  float shift =
      0;  ///< How far the trunk has moved in the picture, in leg lengths (hip to ankle, about half a stature).
  float growth = 1;   ///< The one apparent size over the other.
  float seconds = 0;  ///< Not negative.
};

/// The constant terms allow for a detector's noise, and the rates for a sprint across the picture or at the lens.
inline bool is_within_reach(const Displacement& displacement) {
  constexpr float shift_noise = 0.4F;
  constexpr float legs_per_second = 7;
  constexpr float log_growth_noise = 0.35F;
  constexpr float log_growth_per_second = 1.5F;
  return displacement.shift <= shift_noise + legs_per_second * displacement.seconds &&
         std::abs(std::log(displacement.growth)) <= log_growth_noise + log_growth_per_second * displacement.seconds;
}

}  // namespace sugatami::keypoints
