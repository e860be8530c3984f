#pragma once

#include <Eigen/Geometry>
#include <span>
#include <vector>

namespace sugatami::retarget {

/// Radians about y that a body faces, never wrapped. While it lies or is upside down it has no facing of its own, so
/// the heading goes on by as much as the body turns about the vertical.
std::vector<float> headings_of(std::span<const Eigen::Quaternionf> rotations);

/// The turn about y in an upright rotation.
Eigen::Quaternionf levelled(const Eigen::Quaternionf& rotation);

}  // namespace sugatami::retarget
