// Mirrors a VMD motion or a VPD pose in the plane x = 0. Only signs and names change; every other byte stays.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "bytes/sink.hpp"
#include "bytes/source.hpp"
#include "files/kind.hpp"
#include "names/parts.hpp"
#include "report/error.hpp"
#include "report/warning.hpp"
#include "symmetry/symmetry.hpp"
#include "vmd/census.hpp"

namespace sugatami::mirror {

struct Settings {
  /// Reflect the camera with the stage, so that the picture is the original flipped. Without it camera keys are
  /// refused, since some users mean another thing: the same shot of a mirrored dancer.
  bool scene = false;
  /// Swap sided morphs. By default only with a model, since one that lacks the other side's morph would lose it; or
  /// where the face is asked for by name.
  std::optional<bool> morphs{};
  /// The model's own twins, which come before the name rules.
  std::optional<symmetry::Symmetry> model{};
  /// Mirror only these; with none, everything.
  std::vector<names::Part> parts{};

  bool swaps_morphs() const { return morphs.value_or(model || std::ranges::contains(parts, names::Part::face)); }
};

struct Swap {
  Section section = Section::bone;  ///< bone, morph or ik.
  std::string from{};
  std::string to{};
  std::size_t records = 0;
};

/// Text is UTF-8.
struct Report {
  FileKind kind = FileKind::motion;
  std::string model_name{};
  vmd::KeyCounts keys{};
  std::uint32_t last_frame = 0;
  std::vector<Swap> swaps{};
  std::size_t renamed_records = 0;
  Warnings warnings{};
  std::vector<std::string> names{};  ///< Of every bone and morph in the file, in CP932.
  bool alters = false;               ///< A bone that moves was reflected, or a morph swapped.
};

Result<Report> mirror(const Source& file, Sink& result, const Settings& settings = {});

/// The report that mirroring would give, for any motion or pose that can be read.
Result<Report> inspect(const Source& file);

}  // namespace sugatami::mirror
