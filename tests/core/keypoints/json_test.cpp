#include "keypoints/text/json.hpp"

#include <catch2/catch_test_macros.hpp>

namespace sugatami::keypoints::json {

TEST_CASE("a list's size leaves out the records that were taken from it", "[keypoints]") {
  const MemorySource source("[1, {}, 2, {}, [3]]");
  std::size_t size = 0;
  REQUIRE(read(File("mixed.json", source), [&](const Record& record) -> Result<bool> {
    size = record.value.size();
    return record.value.is_object();
  }));
  CHECK(size == 3);
}

}  // namespace sugatami::keypoints::json
