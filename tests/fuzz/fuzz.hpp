#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string_view>

namespace sugatami::fuzz {

/// Each target defines this.
void check(std::string_view input);

inline void require(bool holds) {
  if (!holds) {
    std::abort();
  }
}

}  // namespace sugatami::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" [[gnu::used]] inline int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  sugatami::fuzz::check({reinterpret_cast<const char*>(data), size});
  return 0;
}
