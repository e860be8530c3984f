// Whether twins are rigged alike. Two bones may rest at each other's reflection and still not move as a mirror image.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "model/model.hpp"
#include "symmetry/matching.hpp"

namespace sugatami::symmetry {

/// They inherit the same share, whatever its sign or source, and any fixed axes are each other's reflection.
bool rigged_alike(const model::Bone& one, const model::Bone& other);

struct Rigging {
  /// The bone is a dial, such as a grip, whose followers take its turn with the opposite sign on the other side. Their
  /// mirror image then needs the inverse of its mirrored turn.
  bool reversed = false;
  /// A bone that leaves its twin's reflection once this one moves: itself, or one that inherits from it.
  std::optional<std::size_t> misfit{};
};

/// One for each bone.
std::vector<Rigging> compare_rigging(std::span<const model::Bone> bones, const Matching& twins);

}  // namespace sugatami::symmetry
