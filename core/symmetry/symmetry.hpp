// Which of a model's bones and morphs mirror into which. It is worked out once, and serves any number of motions.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/model.hpp"
#include "names/parts.hpp"

namespace sugatami::symmetry {

/// CP932 names. What has no side is its own twin.
struct Twin {
  std::string name{};
  std::optional<std::string> twin{};
  // Of bones only:
  std::optional<names::Part> part{};  ///< By its parents; the same for both twins.
  bool reversed = false;              ///< See Rigging.
  std::string misfit{};               ///< See Rigging. UTF-8, and empty if there is none.
};

/// In the model's order.
struct Symmetry {
  std::vector<Twin> bones{};
  std::vector<Twin> morphs{};
  std::vector<std::string> uneven_limbs{};  ///< See BoneSymmetry.
};

Symmetry find_symmetry(const model::Model& model);

}  // namespace sugatami::symmetry
