// Reads the palm's rotation and the digits' angles from one sighting of a hand.
#pragma once

#include <Eigen/Geometry>
#include <array>
#include <cstddef>
#include <optional>

#include "capture/hands/anatomy.hpp"
#include "keypoints/clip.hpp"
#include "math/series.hpp"

namespace sugatami::capture::hands {

struct HandFit {
  /// From the hand at rest to axes with x right, y up and z along the ray to the hand.
  Eigen::Matrix3f rotation = Eigen::Matrix3f::Identity();
  std::array<math::Weighted, digit_count> digits{};  ///< `DigitAngles`, and how well the points show them.
  float misfit = 0;  ///< The negative log likelihood: high where the digits would have to bend backwards.
};

/// A picture of a hand is also that of its reflection in depth, and a network may take the one for the other. So this
/// gives both readings, of which the first has the depths as given. Nothing if the palm is not seen.
std::optional<std::array<HandFit, 2>> fit_hand(const keypoints::HandSighting& sighting, std::size_t side,
                                               const Eigen::Quaternionf& ray_to_camera);

/// In pixels, as if it were seen square on; 0 if it is not seen.
float palm_length(const keypoints::HandSighting& sighting);

}  // namespace sugatami::capture::hands
