// Pairs a model's bones by their reflected rest positions. Names, parents and rigging settle what that leaves open.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "model/model.hpp"
#include "symmetry/matching.hpp"

namespace sugatami::symmetry {

struct BoneSymmetry {
  Matching twins;  ///< A bone on the mid-plane is its own twin.
  /// Standard arm and leg bones that lack their twin or are far from its reflection, so that the model cannot hold the
  /// mirror of a pose. UTF-8.
  std::vector<std::string> uneven_limbs;
};

BoneSymmetry pair_bones(const model::Model& model);

}  // namespace sugatami::symmetry
