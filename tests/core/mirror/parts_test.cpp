#include "names/parts.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/mirrored.hpp"
#include "support/motion_file.hpp"

namespace sugatami::mirror {
namespace {

using enum names::Part;
using test::MotionFile;
using test::Names;

test::BoneRecord reflected(const std::string& name) { return {name, 0, {-1, 2, 3}, {0.1F, -0.2F, -0.3F, 0.9F}}; }

}  // namespace

TEST_CASE("standard bones and their usual helpers have a part", "[parts]") {
  const auto all_in = [](std::optional<names::Part> part, const Names& bones) {
    for (const std::string& bone : bones) {
      CAPTURE(bone);
      CHECK(names::standard_part(cp932::encode(bone)) == part);
    }
  };
  all_in(arms, {"左肩P", "右腕捩2", "左手首", "右親指０", "左人指先", "左ダミー"});
  all_in(upper, {"上半身", "上半身２", "上半身3", "首", "頭先"});
  all_in(lower, {"全ての親", "センター", "腰", "腰キャンセル左", "右足D", "左足先EX", "左足IK", "右つま先ＩＫ"});
  all_in(face, {"両目", "左目"});
  all_in(std::nullopt, {"", "左袖", "頭飾り", "スカート1"});
}

TEST_CASE("only the chosen parts change, and every other byte stays", "[parts]") {
  const MotionFile dance{.bones = {{"左腕"}, {"頭"}, {"左足ＩＫ"}, {"左目"}, {"左袖"}},
                         .morphs = {"ウィンク"},
                         .lights = {{1, 2, 3}},
                         .ik_keys = {{"左足ＩＫ"}}};
  MotionFile expected = dance;
  Settings settings;
  SECTION("arms and upper body") {
    settings.parts = {arms, upper};
    expected.bones[0] = reflected("右腕");
    expected.bones[1] = reflected("頭");
  }
  SECTION("lower body") {
    settings.parts = {lower};
    expected.bones[2] = reflected("右足ＩＫ");
    expected.ik_keys = {{"右足ＩＫ"}};
  }
  SECTION("face") {
    settings.parts = {face};
    expected.bones[3] = reflected("右目");
    expected.morphs = {"ウィンク右"};
  }
  const auto result = test::mirrored(dance.bytes(), settings);
  CHECK(result.bytes == expected.bytes());
  CHECK(result.report.warnings.size() == 1);
  CHECK(result.warned(WarningCode::bones_in_no_part) == Names{"左袖"});
}

TEST_CASE("with a model, a bone is in its parent's part, an IK in its effector's, and twins in one", "[parts]") {
  using cp932::encode;
  const model::Model model{.bones = {{encode("センター"), {0, 8, 0}},
                                     {encode("左腕"), {1, 15, 0}, 0},
                                     {encode("右腕"), {-1, 15, 0}, 0},
                                     {encode("左袖"), {3, 14, 0}, 1},
                                     {encode("右袖"), {-3, 14, 0}, 0},
                                     {.name = encode("袖ＩＫ"), .parent = 0, .ik = model::IkChain{3}},
                                     {encode("尾"), {0, 9, 2}, 0}}};
  const auto result = test::mirrored(MotionFile{.bones = {{"右袖"}, {"袖ＩＫ"}, {"尾"}}}.bytes(),
                                     {.model = symmetry::find_symmetry(model), .parts = {arms}});
  CHECK(result.bytes == MotionFile{.bones = {reflected("左袖"), reflected("袖ＩＫ"), {"尾"}}}.bytes());
}

TEST_CASE("parts that the motion does not move are said to change nothing", "[parts]") {
  const auto result = test::mirrored(MotionFile{.bones = {{"頭"}}}.bytes(), {.parts = {arms}});
  CHECK(result.report.warnings.at(0).code == WarningCode::nothing_to_mirror);
}

}  // namespace sugatami::mirror
