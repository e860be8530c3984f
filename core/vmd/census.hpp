// Counts a motion's keys as they are walked, and warns of what MMD would not load.
#pragma once

#include <cstddef>
#include <cstdint>

#include "report/warning.hpp"
#include "vmd/walk.hpp"

namespace sugatami::vmd {

struct KeyCounts {
  std::size_t bone = 0;
  std::size_t morph = 0;
  std::size_t camera = 0;
  std::size_t light = 0;
  std::size_t shadow = 0;
  std::size_t ik = 0;
};

struct Census {
  KeyCounts keys{};
  std::uint32_t last_frame = 0;

  void count(const Batch& batch);
};

Warnings warn_of_limits(const KeyCounts& keys);

/// Replaces those warnings, for a motion whose keys have changed.
void update_limits(Warnings& warnings, const KeyCounts& keys);

}  // namespace sugatami::vmd
