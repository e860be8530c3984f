#pragma once

#include <Eigen/Core>
#include <array>

#include "capture/network/estimate.hpp"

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

}  // namespace sugatami::capture
