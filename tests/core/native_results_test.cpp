// Hidden from a plain run. tests/wasm/native.test.js runs these on a file, and compares their results with wasm's.
#include <catch2/catch_test_macros.hpp>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include "keypoints/reader.hpp"
#include "mirror/mirror.hpp"
#include "support/bytes.hpp"
#include "trace/trace.hpp"

namespace sugatami {
namespace {

template <class Operation>
void run_on_given_file(Operation operation) {
  const char* path = std::getenv("SUGATAMI_INPUT");
  REQUIRE(path != nullptr);
  std::stringstream file;
  file << std::ifstream(path, std::ios::binary).rdbuf();
  test::StringSink sink;
  REQUIRE(operation(MemorySource(file.view()), sink));
  std::ofstream(path + std::string(".out"), std::ios::binary) << sink.bytes();
}

}  // namespace

TEST_CASE("the native mirror is written beside a given file", "[.native-mirror]") {
  run_on_given_file(
      [](const Source& file, Sink& sink) { return mirror::mirror(file, sink, {.scene = true, .morphs = true}); });
}

TEST_CASE("the native track is written beside a given file", "[.native-track]") {
  run_on_given_file([](const Source& file, Sink& sink) {
    keypoints::Reader reader;
    return reader.add("keypoints.json", file)
        .and_then([&] { return reader.finish(); })
        .and_then([&](const keypoints::Recording& recording) {
          return trace::trace(recording, sink, {.scope = trace::Scope::center_and_feet, .tolerance = 0});
        });
  });
}

}  // namespace sugatami
