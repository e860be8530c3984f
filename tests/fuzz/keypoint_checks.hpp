#pragma once

#include <string_view>
#include <utility>

#include "fuzz.hpp"
#include "keypoints/assembly/assemble.hpp"
#include "keypoints/formats/formats.hpp"
#include "keypoints/soundness.hpp"

namespace sugatami::fuzz {

/// Takes the text through one format's reader and on to a clip, which must be sound.
inline void check_format(keypoints::FormatReader read, std::string_view text) {
  const MemorySource source(text);
  auto detections = read(keypoints::File("input", source));
  require(!detections || detections->frames.empty() ||
          keypoints::test::is_sound(keypoints::assemble(std::move(*detections))));
}

}  // namespace sugatami::fuzz
