// A bone's keys, to and from their records, and the poses that MMD plays between them.
#pragma once

#include <Eigen/Geometry>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "vmd/curve.hpp"

namespace sugatami::vmd {

struct BoneKey {
  std::uint32_t frame = 0;
  Eigen::Vector3f position = Eigen::Vector3f::Zero();            ///< From the bone's rest position, in model units.
  Eigen::Quaternionf rotation = Eigen::Quaternionf::Identity();  ///< Not always of unit length.
  Curves curves{};                                               ///< They shape the span that ends at this key.
  bool physics_off = false;
};

/// In frame order, with no frame twice.
using BoneKeys = std::vector<BoneKey>;

BoneKey read_bone_key(const char* record);

/// Fills a whole record. The name is CP932.
void write_bone_key(char* record, std::string_view name, const BoneKey& key);

/// The index of the first key later than `frame`.
std::size_t key_after(std::span<const BoneKey> keys, std::uint32_t frame);

/// The key at `frame`, or else a linear key that holds the pose played there. With no keys, the bone is at rest.
BoneKey play(std::span<const BoneKey> keys, std::uint32_t frame);

}  // namespace sugatami::vmd
