// Reads the keys of a few bones out of a motion.
#pragma once

#include <functional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "bytes/source.hpp"
#include "report/error.hpp"
#include "vmd/bone_key.hpp"
#include "vmd/census.hpp"

namespace sugatami::vmd {

/// What `extract` found of one bone.
struct ExtractedBone : animation::Track {
  std::size_t records = 0;  ///< Repeats of a frame included.
  bool ik_ever_on = true;
};

struct Extract {
  Outline outline{};
  Census census{};
  std::vector<ExtractedBone> bones{};  ///< One for each name that was asked for, in that order.
};

/// The names that a motion's bone keys have, as far as it can be read.
std::set<std::string, std::less<>> bone_names(const Source& motion);

/// Refuses what `walk` refuses, and a wanted key whose numbers no pose could have.
Result<Extract> extract(const Source& motion, std::span<const std::string> names);

}  // namespace sugatami::vmd
