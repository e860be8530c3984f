#include <catch2/catch_test_macros.hpp>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "center/center.hpp"
#include "keypoints/reader.hpp"
#include "support/bytes.hpp"

namespace sugatami::center {
namespace {

// Hidden from a plain run. The library's tests run it, and compare the result with wasm's.
TEST_CASE("The native core writes the track of the file that SUGATAMI_KEYPOINTS names", "[.native-track]") {
  const char* path = std::getenv("SUGATAMI_KEYPOINTS");
  REQUIRE(path != nullptr);
  std::stringstream file;
  file << std::ifstream(path, std::ios::binary).rdbuf();
  keypoints::Reader reader;
  REQUIRE(reader.add(path, MemorySource(file.view())));
  const auto recording = reader.finish();
  REQUIRE(recording);
  test::StringSink sink;
  REQUIRE(compute(*recording, sink, {.tolerance = 0}));
  std::ofstream(path + std::string(".vmd"), std::ios::binary) << sink.bytes();
}

}  // namespace
}  // namespace sugatami::center
