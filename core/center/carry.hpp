// Carries a dance along a track.
#pragma once

#include <Eigen/Core>
#include <cstdint>
#include <span>

#include "center/dance.hpp"
#include "retarget/animator.hpp"
#include "retarget/rig.hpp"
#include "skeleton/skeleton.hpp"

namespace sugatami::center {

/// What a bone's keys do at a frame to the points that hang from it, which are given at rest.
skeleton::Transform action_of(std::span<const animation::Key> keys, const Eigen::Vector3f& rest, std::uint32_t frame);

/// Whether the bone stands on the stage, rather than hanging from the body.
bool stands_on_stage(const retarget::Rig& rig, Standard bone);

/// The bones that change so that the hips follow `track` in the world, and the feet keep their places under them.
/// No rotation changes. If the rig has グルーブ, that takes the height. Before and after the track the dance goes on
/// from where the track leaves it, and returns to its own height within half a second.
retarget::BoneKeys carry(const Dance& dance, const retarget::Rig& rig, std::span<const Eigen::Vector3f> track,
                         std::uint32_t start, float tolerance);

}  // namespace sugatami::center
