// Keys the legs. The hips must have been keyed.
#pragma once

#include <cstddef>

#include "retarget/animator.hpp"
#include "retarget/dancer.hpp"
#include "retarget/footwork.hpp"

namespace sugatami::retarget {

/// A flat foot has a key at each end of its stay, so it does not move at all. No toe sinks between keys.
void key_leg_ik(Animator& animator, const Footwork& footwork, std::size_t side, const animation::Tolerance& tolerance);

/// 足 and 足首, which tell the IK where the knee points and how the sole rolls. With no IK, they and ひざ carry the
/// foot.
void key_leg_rotations(Animator& animator, const Dancer& dancer, const Footwork& footwork, std::size_t side);

}  // namespace sugatami::retarget
