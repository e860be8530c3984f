// The cost of a state, and the normal equations of a step from it.
#pragma once

#include <span>
#include <vector>

#include "capture/fit/residual.hpp"
#include "math/block_band.hpp"

namespace sugatami::capture {

struct Problem {
  std::span<const Observation> observations{};
  std::size_t stretch = 0;  ///< If not 0, the observations are excerpts of so many frames, which do not follow on.
  Freedoms freedoms;
  Prior prior{};
  Weights weights{};
  bool holds_first = false;  ///< The first frame stays as it is, so that it joins what came before.
};

struct Equations {
  double cost = 0;
  math::BlockBand system;
};

/// `damping` is added to the diagonal, as Levenberg's method does.
Equations linearise(const Problem& problem, const State& state, double damping);

double cost_of(const Problem& problem, const State& state);

}  // namespace sugatami::capture
