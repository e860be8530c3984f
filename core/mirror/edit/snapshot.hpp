#pragma once

#include <string>

#include "bytes/source.hpp"
#include "report/error.hpp"

namespace sugatami::mirror {

/// A VPD of what a motion plays at a frame: every bone that it keys, and each morph that is not at 0.
Result<std::string> snapshot(const Source& file, double frame);

}  // namespace sugatami::mirror
