#include "keypoints_target.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return sugatami::keypoints::test::fuzz(sugatami::keypoints::read_article, data, size);
}
