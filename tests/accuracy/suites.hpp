// The clips on which the solver is scored and its weights are chosen.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "simulation/filmed_case.hpp"

namespace sugatami::accuracy {

struct Suite {
  std::string name{};
  std::vector<simulation::Case> cases{};
  bool lens_given = false;
};

/// Generated walks and moves through random cameras and simulated detectors. With a folder of films, also their
/// keypoints, and their motions through those cameras and detectors.
std::vector<Suite> make_suites(unsigned seed, const std::optional<std::filesystem::path>& films);

}  // namespace sugatami::accuracy
