// A motion that a trace goes into.
#pragma once

#include <cstdint>
#include <map>

#include "bytes/source.hpp"
#include "report/error.hpp"
#include "retarget/rig.hpp"
#include "vmd/extract.hpp"

namespace sugatami::center {

using skeleton::Standard;

/// What a dance takes from a trace: the hips' track, the steps as well, or the whole body.
enum class Takes : std::uint8_t { track, steps, body };

class Dance {
 public:
  /// Reads the bones that may change. If the rig `is_model`, those are its own; if not, any standard ones, as the
  /// motion spells them. Refuses a pose, and a camera's motion, since MMD loads no bones from one.
  static Result<Dance> read(const Source& file, const retarget::Rig& rig, bool is_model, Takes takes);

  Takes takes() const { return takes_; }
  const vmd::Extract& extract() const { return extract_; }

  /// Null if the bone was not read.
  const vmd::ExtractedBone* find(Standard bone) const;

  /// None if the bone was not read.
  const animation::Keys& keys(Standard bone) const;

 private:
  Takes takes_{};
  vmd::Extract extract_;
  std::map<Standard, std::size_t> places_;  // in the extract
};

}  // namespace sugatami::center
