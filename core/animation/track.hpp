// A bone's keys, and the poses that MMD plays between them.
#pragma once

#include <Eigen/Geometry>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "animation/curve.hpp"

namespace sugatami::animation {

struct Key {
  std::uint32_t frame = 0;
  Eigen::Vector3f position = Eigen::Vector3f::Zero();            ///< From the bone's rest position, in model units.
  Eigen::Quaternionf rotation = Eigen::Quaternionf::Identity();  ///< Not always of unit length.
  Curves curves{};                                               ///< They shape the span that ends at this key.
  bool physics_off = false;
};

/// In frame order, with no frame twice.
using Keys = std::vector<Key>;

struct Track {
  std::string name{};  ///< CP932.
  Keys keys{};
};

/// The index of the first key later than `frame`.
std::size_t key_after(std::span<const Key> keys, std::uint32_t frame);

/// The key at `frame`, or else a linear key that holds the pose played there. With no keys, the bone is at rest.
Key sample(std::span<const Key> keys, std::uint32_t frame);

}  // namespace sugatami::animation
