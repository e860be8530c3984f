// Changes a bone that already has keys.
#pragma once

#include <Eigen/Core>
#include <cstdint>
#include <functional>
#include <span>

#include "animation/track.hpp"

namespace sugatami::center {

/// The frames in which a dance makes way for a trace, before it and after it.
inline constexpr std::uint32_t settling_frames = 15;

/// Bounds the work that one stray key can cause.
inline constexpr std::uint32_t farthest_reach = 108'000;

struct BoneMove {
  std::function<Eigen::Vector3f(std::uint32_t frame)> offset{};  ///< Added to the position played.
  std::uint32_t first = 0;  ///< The offset is constant before this frame, and after `last`.
  std::uint32_t last = 0;
  float tolerance = 0;  ///< Model units.
};

/// The rotation is the same as before on every frame.
animation::Keys move_bone(std::span<const animation::Key> keys, const BoneMove& move);

/// Puts `fresh` in place of the keys in its frames. The old movement eases into it, and out of it as far as
/// `motion_end`.
animation::Keys overlay(std::span<const animation::Key> keys, std::span<const animation::Key> fresh,
                        std::uint32_t motion_end);

}  // namespace sugatami::center
