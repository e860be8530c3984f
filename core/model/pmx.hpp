#pragma once

#include "model/fields.hpp"
#include "model/model.hpp"

namespace sugatami::model {

/// The model means nothing if `fields` ends with an error.
Model read_pmx(Fields& fields);

}  // namespace sugatami::model
