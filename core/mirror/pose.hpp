#pragma once

#include "mirror/mirror.hpp"

namespace sugatami::mirror {

/// Refuses only what cannot be read. Whether the result may be used is for the caller to judge from the report.
Result<Report> mirror_pose(const Source& file, Sink& result, const Settings& settings);

}  // namespace sugatami::mirror
