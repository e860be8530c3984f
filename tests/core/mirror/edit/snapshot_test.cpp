#include "mirror/edit/snapshot.hpp"

#include <catch2/catch_test_macros.hpp>

#include "mirror/edit/choreography.hpp"
#include "vpd/parse.hpp"

namespace sugatami::mirror {

TEST_CASE("a saved frame holds what is played there, under names that a pose can hold", "[snapshot]") {
  test::Choreography dance;
  dance.bone("とても長いボーンの名前", {}).bone("", {}).bone("a\nb", {});
  dance.bone("左腕", {}).bone("左腕", {.frame = 10, .position = {-1, 25, 0}, .rotation = test::yaw(120)});
  dance.morph("あ", 0, 0).morph("あ", 10, 1).morph("い", 0, 0);
  const std::string text = snapshot(MemorySource(dance.bytes()), 5).value();
  const vpd::Pose pose = vpd::parse(text).value();
  REQUIRE(pose.bones.size() == 2);
  CHECK(cp932::decode(pose.bones[0].name) == "とても長いボー");
  CHECK(pose.bones[1].position == std::array<std::string_view, 3>{"-0.500000", "12.500000", "0.000000"});
  CHECK(pose.bones[1].rotation == std::array<std::string_view, 4>{"0.000000", "0.500000", "0.000000", "0.866025"});
  CHECK(pose.morphs.size() == 1);
  CHECK(text.contains(cp932::encode("Morph0{あ\r\n  0.500000;")));

  CHECK(snapshot(MemorySource(dance.bytes()), 11).error().count == 10);
  CHECK(snapshot(MemorySource(text), 0).error().code == ErrorCode::pose_has_no_frames);
  CHECK(snapshot(MemorySource("junk"), 0).error().code == ErrorCode::not_a_motion);
}

}  // namespace sugatami::mirror
