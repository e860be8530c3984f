#pragma once

#include "capture/fit/equations.hpp"

namespace sugatami::capture {

struct Minimum {
  State state{};
  double cost = 0;
  /// Of the logarithm of the focal length, with the other shared parameters held. Infinite if the lens was.
  float lens_sigma = 0;
};

/// Levenberg-Marquardt: a step that does not lower the cost is refused, and a shorter one is tried.
Minimum minimise(const Problem& problem, State start, int most_steps);

}  // namespace sugatami::capture
