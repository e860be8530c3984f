// Mirrors some frames of a motion, about where the dancer stands at the first of them.
#pragma once

#include <optional>

#include "mirror/mirror.hpp"
#include "model/model.hpp"

namespace sugatami::mirror {

inline constexpr int longest_blend = 300;

/// Where the dance's passage put its dancer, for a camera or a face that goes with the dance.
struct Lead {
  float plane = 0;
  float offset = 0;
  int last_frame = 0;
};

/// The numbers are as a user gave them, and are checked.
struct PassageSettings {
  std::optional<double> from{};  ///< With neither end, all frames are mirrored about x = 0, byte for byte.
  std::optional<double> to{};
  double blend = 10;           ///< Frames on each side of the passage.
  std::optional<Lead> lead{};  ///< Not used for a motion with bone keys, which has a dancer of its own.
  /// The bones of the model whose twins are in the `Settings`; without them, the standard model's.
  std::optional<model::Model> rig{};
};

struct Passage {
  int from = 0;
  int to = 0;
  int blend = 0;
  float plane = 0;   ///< The x of the mirror.
  float offset = 0;  ///< How far along x the dancer is, after the passage, from where she was.
};

struct PassageReport {
  Report mirror{};  ///< Its swaps are those within the passage.
  std::optional<Passage> passage{};
};

Result<PassageReport> mirror_passage(const Source& file, Sink& result, const Settings& settings,
                                     const PassageSettings& wanted);

}  // namespace sugatami::mirror
