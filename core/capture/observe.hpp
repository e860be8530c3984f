// Runs the network over a shot, and gives what the fit is to explain.
#pragma once

#include <Eigen/Core>
#include <array>
#include <optional>
#include <vector>

#include "capture/network/estimate.hpp"
#include "capture/network/features.hpp"
#include "capture/progress.hpp"
#include "math/series.hpp"

namespace sugatami::capture {

/// One frame, in image space, and so whatever the lens turns out to be.
struct Observation {
  Estimate estimate{};
  Eigen::Vector2f aim = Eigen::Vector2f::Zero();           ///< The middle of the estimate's crop.
  std::array<Eigen::Vector2f, landmarks.size()> points{};  ///< Where the joints are.
  float leg = 1;                                           ///< The length of a leg at the hips' distance.
  bool camera_known = true;                                ///< If not, the camera may move here in any way.

  /// The detector's own points, with their swaps mended, and its 3D pose in legs.
  keypoints::PoseSource source = keypoints::PoseSource::none;
  std::array<keypoints::ImagePoint, landmarks.size()> detected{};
  std::array<keypoints::PosePoint, landmarks.size()> posed{};
};

struct Observed {
  std::vector<Observation> observations{};
  std::size_t mended_swaps = 0;
};

/// The frames are as `make_features` needs them. Unless the camera's motion has been undone, `camera_moves` has the
/// stretches in which it is known to move, and others are looked for.
Observed observe(std::vector<keypoints::Frame> frames, const Viewing& viewing,
                 const std::optional<std::vector<math::Run>>& camera_moves = {}, const Progress& progress = {});

}  // namespace sugatami::capture
