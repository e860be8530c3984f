// Pairs a model's morphs: by name or as winks where the model has both, and the rest by what they move.
#pragma once

#include "model/model.hpp"
#include "symmetry/matching.hpp"

namespace sugatami::symmetry {

/// A morph that has no side is its own twin; one that has a side but no counterpart has none.
Matching pair_morphs(const model::Model& model);

}  // namespace sugatami::symmetry
