// Turns a performance into the keys of a model's bones.
#pragma once

#include <Eigen/Core>
#include <span>

#include "retarget/animator.hpp"
#include "retarget/dancer.hpp"
#include "retarget/footwork.hpp"
#include "retarget/rig.hpp"

namespace sugatami::retarget {

/// The tolerance of the centre and the feet alone at a looseness of 1, in model units and in radians.
inline constexpr double center_tolerance = 0.03;

/// Every bone of the body that the rig has, and its fingers if the performance has hands.
BoneKeys whole_body(const Dancer& dancer, const Footwork& footwork, const Rig& rig, const Keying& keying);

/// センター, which also turns to the heading, and the feet.
BoneKeys center_and_feet(const Dancer& dancer, const Footwork& footwork, const Rig& rig, const Keying& keying);

/// センター, moved from its rest by `track` and never turned.
BoneKeys center_alone(std::span<const Eigen::Vector3f> track, const Rig& rig, const Keying& keying);

}  // namespace sugatami::retarget
