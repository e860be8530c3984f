// A model's hand at rest, and its fingers.
#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <span>

#include "capture/performance.hpp"
#include "retarget/animator.hpp"

namespace sugatami::retarget {

/// Unit vectors at right angles, at rest.
struct HandAxes {
  Eigen::Vector3f along;   ///< From the wrist to the knuckles.
  Eigen::Vector3f across;  ///< Toward the thumb's side.
  Eigen::Vector3f palm;    ///< Out of the palm.
};

HandAxes hand_axes(const Rig& rig, std::size_t side);

/// `shapes` has one for each sample, or none.
void key_fingers(Animator& animator, std::span<const capture::HandShape> shapes, std::size_t side);

}  // namespace sugatami::retarget
