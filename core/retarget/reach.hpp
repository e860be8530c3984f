// Where a model's arms point. They point as the dancer's do, unless the model's build would then part hands that meet,
// or put an arm into its trunk, its head or the floor.
#pragma once

#include <Eigen/Core>
#include <array>
#include <vector>

#include "retarget/animator.hpp"
#include "retarget/dancer.hpp"

namespace sugatami::retarget {

/// In the world.
struct ArmSegments {
  Eigen::Vector3f upper;
  Eigen::Vector3f lower;
};

/// Left and right, with an item a sample. The trunk, head and shoulders must have been keyed.
std::array<std::vector<ArmSegments>, 2> reach_of(const Animator& animator, const Dancer& dancer);

}  // namespace sugatami::retarget
