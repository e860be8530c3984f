// Reads a few bones out of a motion, and writes the motion again with those bones' keys replaced.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "bytes/sink.hpp"
#include "bytes/source.hpp"
#include "report/error.hpp"
#include "vmd/bone_key.hpp"
#include "vmd/census.hpp"

namespace sugatami::vmd {

struct BoneTrack {
  std::string name{};  ///< CP932.
  BoneKeys keys{};
};

/// What `extract` found of one bone.
struct ExtractedBone : BoneTrack {
  std::size_t records = 0;  ///< Repeats of a frame included.
  bool ik_ever_on = true;
};

struct Extract {
  Outline outline{};
  Census census{};
  std::vector<ExtractedBone> bones{};  ///< One for each name that was asked for, in that order.
};

/// Refuses what `walk` refuses, and a wanted key whose numbers no pose could have.
Result<Extract> extract(const Source& motion, std::span<const std::string> names);

/// Copies the motion that `found` came from, byte for byte, but for the records of these bones, which must be among
/// those extracted. Their new keys go at the end of the bone section. Gives the counts of the result.
KeyCounts splice(const Source& motion, const Extract& found, std::span<const BoneTrack> bones, Sink& result);

/// A motion with every section and no key.
std::string empty_motion(std::string_view model_name);

}  // namespace sugatami::vmd
