// An average left hand, flat, on the axes of the human at rest: the wrist at the origin, the fingers along +x, the
// thumb toward -z and the palm facing down. A right hand is its mirror image. The unit is the palm, from the wrist to
// the middle finger's knuckle.
#pragma once

#include <Eigen/Core>
#include <array>
#include <cstddef>

#include "capture/performance.hpp"

namespace sugatami::capture::hands {

inline constexpr std::size_t digit_count = std::tuple_size_v<HandShape>;
inline constexpr std::size_t bones_a_digit = 3;

/// The hand detector's number for a digit's root (joint 0) to its tip (joint 3).
constexpr std::size_t point_of(std::size_t digit, std::size_t joint) { return 1 + (bones_a_digit + 1) * digit + joint; }

/// Radians: the bends of a digit's first two joints, and its spread. The last joint follows the second.
using DigitAngles = Eigen::Vector3f;

struct Digit {
  Eigen::Vector3f root;
  std::array<float, bones_a_digit> lengths;
  Eigen::Matrix3f axes;  ///< In columns: along the straight digit, the way that it bends, and the way that it spreads.
  DigitAngles lowest;
  DigitAngles highest;
  DigitAngles relaxed;
  float last_joint_share;  ///< Of the second joint's bend.

  /// Within the limits.
  Finger finger(const DigitAngles& angles) const;
  /// The direction of each bone, in columns.
  Eigen::Matrix3f directions(const Finger& finger) const;
};

/// From the thumb to the little finger.
const std::array<Digit, digit_count>& digits();

}  // namespace sugatami::capture::hands
