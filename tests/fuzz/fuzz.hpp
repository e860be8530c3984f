#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>

#include "mirror/mirror.hpp"
#include "support/bytes.hpp"
#include "symmetry/symmetry.hpp"

namespace sugatami::fuzz {

inline void require(bool holds) {
  if (!holds) {
    std::abort();
  }
}

/// The fuzzer's bytes after a signature, which it would otherwise spend its time on finding.
inline std::string after(std::string_view signature, const std::uint8_t* data, std::size_t size) {
  return std::string(signature).append(data, data + size);
}

/// Whatever mirrors can be read again, and holds as many keys.
inline void check_mirror(const std::string& file) {
  test::StringSink sink;
  if (const auto report = mirror::mirror(MemorySource(file), sink, {.scene = true, .morphs = true})) {
    const auto again = mirror::inspect(MemorySource(sink.bytes()));
    require(again ? again->keys.bone == report->keys.bone : again.error().code == ErrorCode::pose_resaved);
  }
}

/// Whatever model is read can be paired.
inline void check_model(const std::string& file) {
  if (const auto model = model::read(MemorySource(file))) {
    require(symmetry::find_symmetry(*model).morphs.size() == model->morphs.size());
  }
}

}  // namespace sugatami::fuzz
