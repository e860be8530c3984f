// Moves a bone that already has keys, and leaves its rotation as it played.
#pragma once

#include <Eigen/Core>
#include <cstdint>
#include <span>

#include "vmd/bone_key.hpp"

namespace sugatami::center {

struct BoneMove {
  std::span<const Eigen::Vector3f> offsets{};  ///< Added to the position played, one a frame. Never empty.
  std::uint32_t start = 0;                     ///< The frame of the first offset.
  std::uint32_t motion_end = 0;                ///< The last frame of the whole motion.
  float tolerance = 0;                         ///< Model units.
};

/// Before and after the offsets, the bone goes on with its own movement from where they leave it, and returns to its
/// own height within half a second. The rotation is the same as before on every frame.
vmd::BoneKeys move_bone(std::span<const vmd::BoneKey> keys, const BoneMove& move);

}  // namespace sugatami::center
