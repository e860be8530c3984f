// A temporal convolutional network that estimates a frame's pose from the keypoints within 40 frames of it.
// training/ makes its weights, and CREDITS.md beside them says from what.
#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "capture/network/estimate.hpp"

namespace sugatami::capture {

/// Frames further apart than this have no effect on each other's estimates.
inline constexpr std::size_t network_reach = 40;

/// Fills `estimates` for the frames from `first` on. `features` has a column for each frame of the shot.
void estimate(const Eigen::MatrixXf& features, std::size_t first, std::span<Estimate> estimates);

}  // namespace sugatami::capture
