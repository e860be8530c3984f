// Fits a body, a floor and a camera to the observations of one shot.
#pragma once

#include <span>

#include "capture/fit/state.hpp"
#include "capture/fit/weights.hpp"
#include "capture/observe.hpp"
#include "capture/progress.hpp"

namespace sugatami::capture {

struct FitSettings {
  float focal_length =
      1;  ///< In the image's long sides: where the search starts, and what is assumed without evidence.
  bool lens_given = false;
  Weights weights{};
};

struct Fit {
  State state{};
  bool lens_measured = false;  ///< The movement says more of the lens than was assumed.
};

Fit fit(std::span<const Observation> observations, const FitSettings& settings, const Progress& progress = {});

}  // namespace sugatami::capture
