// Runs the network over a shot, and gives what the fit is to explain.
#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "capture/network/estimate.hpp"
#include "capture/network/features.hpp"
#include "capture/progress.hpp"

namespace sugatami::capture {

/// One frame, in image space, and so whatever the lens turns out to be.
struct Observation {
  Estimate estimate{};
  Eigen::Vector2f aim = Eigen::Vector2f::Zero();           ///< The middle of the estimate's crop.
  std::array<Eigen::Vector2f, landmarks.size()> points{};  ///< Where the joints are.
  float leg = 1;                                           ///< The length of a leg at the hips' distance.
};

struct Observed {
  std::vector<Observation> observations{};
  std::size_t mended_swaps = 0;
};

/// The frames are as `make_features` needs them.
Observed observe(std::vector<keypoints::Frame> frames, const Viewing& viewing, const Progress& progress = {});

}  // namespace sugatami::capture
