// Keys the centre, the spine, the head and the shoulders, in that order.
#pragma once

#include <Eigen/Geometry>
#include <cstddef>

#include "retarget/animator.hpp"
#include "retarget/dancer.hpp"

namespace sugatami::retarget {

/// Keys センター by its transform in the world. If the rig has グルーブ, that takes the height.
void key_center(Animator& animator, const animation::Tolerance& tolerance,
                const Animator::PerSample<Transform>& wanted);

/// The rotation of 下半身 in the world.
Eigen::Quaternionf pelvis_of(const Dancer& dancer, const Rig& rig, std::size_t sample);

/// The lines from hips to shoulders, and across each, point as the dancer's do, wherever the model's waist is.
void key_trunk(Animator& animator, const Dancer& dancer);

}  // namespace sugatami::retarget
