// Tells a motion's dancer from the stages and props that are shipped beside it.
#pragma once

#include "bytes/source.hpp"
#include "model/model.hpp"
#include "report/error.hpp"
#include "symmetry/symmetry.hpp"

namespace sugatami::mirror {

/// Whether it has most of the standard bones of a trunk and limbs.
bool is_humanoid(const model::Model& model);

/// Whether a model has at least half of the trunk and limb bones that a motion or pose keys; or, if it keys none, half
/// of all its names. Hair and clothes do not count against a dancer, since they differ on every model.
Result<bool> fits(const symmetry::Symmetry& model, const Source& file);

}  // namespace sugatami::mirror
