// Chooses between a hand and its reflection in depth, through time.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "capture/hands/fit.hpp"
#include "capture/hands/wrist.hpp"

namespace sugatami::capture::hands {

/// One way to read a sighting.
struct Reading {
  HandFit fit{};
  WristAngles wrist = WristAngles::Zero();
  float cost = 0;  ///< By itself, as a negative log likelihood.
};

struct Choice {
  std::size_t sample = 0;
  std::array<Reading, 2> readings{};
};

/// Which reading of each choice makes the likeliest path, where a wrist turns little between samples (Viterbi's
/// method). The choices must be in order.
std::vector<std::size_t> choose_readings(std::span<const Choice> choices);

}  // namespace sugatami::capture::hands
