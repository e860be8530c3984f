#include "fuzz.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  sugatami::fuzz::check_mirror(sugatami::fuzz::after("Vocaloid Pose Data", data, size));
  return 0;
}
