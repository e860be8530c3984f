#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>
#include <utility>

#include "keypoints/assembly/assemble.hpp"
#include "keypoints/formats/formats.hpp"
#include "keypoints/soundness.hpp"

namespace sugatami::keypoints::test {

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

/// Takes the bytes through one format's reader and on to a clip, which must be sound.
inline int fuzz(FormatReader read, const std::uint8_t* data, std::size_t size) {
  const MemorySource source(as_text(data, size));
  auto detections = read(File("input", source));
  if (detections && !detections->frames.empty() && !is_sound(assemble(std::move(*detections)))) {
    std::abort();
  }
  return 0;
}

}  // namespace sugatami::keypoints::test
