// Keys an arm down to the wrist: a swing, a twist, a hinge, and a twist and a swing again.
#pragma once

#include <cstddef>
#include <span>

#include "retarget/animator.hpp"
#include "retarget/dancer.hpp"
#include "retarget/reach.hpp"

namespace sugatami::retarget {

/// The twists lie on 腕捩 and 手捩, or on 腕 and 手首 in a rig that lacks those.
void key_arm(Animator& animator, const Dancer& dancer, std::span<const ArmSegments> segments, std::size_t side);

}  // namespace sugatami::retarget
