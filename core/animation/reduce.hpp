// Replaces a transform on every frame by few keys with fitted curves.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "animation/track.hpp"
#include "skeleton/skeleton.hpp"

namespace sugatami::animation {

/// How far what MMD plays may be from a frame. If both are 0, every frame keeps its key.
struct Tolerance {
  float position = 0;  ///< Model units.
  float rotation = 0;  ///< Radians.
};

struct Reduction {
  std::uint32_t start = 0;  ///< The frame of the first transform.
  Tolerance tolerance{};
  std::size_t least_gap = 1;   ///< A span of no more frames than this need not keep within the tolerance.
  std::vector<bool> pinned{};  ///< Empty, or a flag for each transform: it keeps its key.
  /// If set, it may refuse what would be played between keys in place of the transform with that index.
  std::function<bool(std::size_t, const skeleton::Transform&)> allows{};
};

/// The first and the last frame always keep their keys. Rotations must be of unit length.
Keys reduce(std::span<const skeleton::Transform> frames, const Reduction& reduction);

}  // namespace sugatami::animation
