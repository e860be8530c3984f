// Two dancers who mirror each other about x = 0, from one dance.
#pragma once

#include <optional>

#include "mirror/mirror.hpp"
#include "model/model.hpp"

namespace sugatami::mirror {

inline constexpr int widest_spacing = 1000;

/// Distances are in model units. Those between the dancers are from skin to skin, without hair, clothes or props.
struct Pair {
  double spacing = 0;
  float closest = 0;  ///< 0 if they collide.
  int closest_frame = 0;
  double least_spacing = 0;  ///< At which they never touch; in whole tenths.
};

struct PairReport {
  Report mirror{};
  Pair pair{};
};

/// The dancer on the audience's left keeps the dance's own sides. At frame 0 the two stand `spacing` apart.
Result<PairReport> mirror_pair(const Source& file, Sink& left, Sink& right, const Settings& settings,
                               const std::optional<model::Model>& rig, double spacing);

}  // namespace sugatami::mirror
