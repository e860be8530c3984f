#include "vmd/extract.hpp"

#include <catch2/catch_test_macros.hpp>
#include <limits>

#include "support/motion_file.hpp"

namespace sugatami::vmd {
namespace {

using test::MotionFile;
using test::pack;

Result<Extract> extract_a(const std::string& file) {
  return extract(MemorySource(file), std::array<std::string, 1>{"a"});
}

/// A motion with one IK key, for bone "a", at each of these frames.
std::string switching(const std::vector<std::pair<std::uint32_t, char>>& switches) {
  std::string file = MotionFile{}.bytes(5) + pack(static_cast<std::uint32_t>(switches.size()));
  for (const auto& [frame, on] : switches) {
    file += pack(frame, '\1', 1U) + test::field("a", ik_switch::name_width) + on;
  }
  return file;
}

TEST_CASE("Extracted keys are in frame order, and the later of two records wins", "[center]") {
  const auto found = extract_a(MotionFile{.bones = {{"a", 9, {1}}, {"ab", 1}, {"a", 2, {2}}, {"a", 9, {3}}}}.bytes());
  REQUIRE(found);
  const ExtractedBone& a = found->bones[0];
  CHECK(a.records == 3);
  REQUIRE(a.keys.size() == 2);
  CHECK(a.keys[0].frame == 2);
  CHECK(a.keys[1].position.x() == 3);
}

TEST_CASE("IK is never on only if it is off from frame 0 to the end", "[center]") {
  CHECK(extract_a(switching({}))->bones[0].ik_ever_on);
  CHECK(extract_a(switching({{30, '\0'}}))->bones[0].ik_ever_on);
  CHECK(extract_a(switching({{0, '\0'}, {30, '\1'}}))->bones[0].ik_ever_on);
  CHECK(extract_a(switching({{30, '\1'}, {0, '\0'}}))->bones[0].ik_ever_on);
  CHECK_FALSE(extract_a(switching({{0, '\0'}, {30, '\0'}}))->bones[0].ik_ever_on);
}

TEST_CASE("A number that no pose could have is refused in a wanted bone, and only there", "[center]") {
  const float nan = std::numeric_limits<float>::quiet_NaN();
  const auto found = extract_a(MotionFile{.bones = {{"b", 0, {nan}}, {"a", 0, {nan}}, {"a", 1, {nan}}}}.bytes());
  REQUIRE_FALSE(found);
  CHECK(found.error().code == ErrorCode::bad_value);
  CHECK(found.error().offset == 54 + bone::size);
}

}  // namespace
}  // namespace sugatami::vmd
