#include "keypoints_target.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return sugatami::keypoints::test::fuzz(sugatami::keypoints::read_mediapipe_json, data, size);
}
