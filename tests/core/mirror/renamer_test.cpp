#include "mirror/renamer.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "support/mirrored.hpp"
#include "support/motion_file.hpp"

namespace sugatami::mirror {
namespace {

using test::MotionFile;
using test::Names;
using Pairs = std::vector<std::pair<std::string, std::string>>;

/// An empty second name is a missing twin.
std::vector<symmetry::Twin> twins(const Pairs& pairs) {
  std::vector<symmetry::Twin> all;
  for (const auto& [one, other] : pairs) {
    all.push_back({cp932::encode(one), other.empty() ? std::nullopt : std::optional(cp932::encode(other))});
    if (!other.empty() && other != one) {
      all.push_back({cp932::encode(other), cp932::encode(one)});
    }
  }
  return all;
}

Pairs swaps(const test::Mirrored& result) {
  Pairs pairs;
  for (const Swap& swap : result.report.swaps) {
    pairs.emplace_back(swap.from, swap.to);
  }
  return pairs;
}

}  // namespace

TEST_CASE("the model's twins come before the name rules", "[mirror]") {
  const Settings settings{.model = {{.bones = twins({{"左袖1", "右袖4"}, {"skirt1", "skirt7"}, {"頭", "頭"}})}}};
  const auto result =
      test::mirrored(MotionFile{.bones = {{"skirt1"}, {"左袖1"}, {"頭"}}, .ik_keys = {{"右袖4"}}}.bytes(), settings);
  CHECK(swaps(result) == Pairs{{"skirt1", "skirt7"}, {"左袖1", "右袖4"}, {"右袖4", "左袖1"}});
  CHECK(result.bytes.contains(cp932::encode("右袖4")));
  CHECK(result.report.warnings.empty());
}

TEST_CASE("a bone with no twin keeps its name, and no absent bone takes it", "[mirror]") {
  const Settings settings{.model = {{.bones = twins({{"左剣", ""}})}}};
  const auto result = test::mirrored(MotionFile{.bones = {{"左剣"}, {"右剣"}, {"左羽"}}}.bytes(), settings);
  CHECK(swaps(result) == Pairs{{"左羽", "右羽"}});
  CHECK(result.warned(WarningCode::bones_without_twin) == Names{"左剣"});
  CHECK(result.warned(WarningCode::names_not_in_model) == Names{"右剣", "左羽"});
}

TEST_CASE("a model's long names are matched and written as MMD cuts them", "[mirror]") {
  const Settings settings{.model = {{.bones = twins({{"LeftHandPinkie1", "RightHandPinkie1"},
                                                     {"LeftHandPinkie2", "RightHandPinkie2"},
                                                     {"long_name_of_a_L", "long_name_of_a_R"}})}}};
  const MotionFile motion{
      .bones = {{"LeftHandPinkie1"}, {"LeftHandPinkie2"}, {"RightHandPinkie1"}, {"long_name_of_a_L"}}};
  const auto result = test::mirrored(motion.bytes(), settings);
  CHECK(swaps(result) == Pairs{{"LeftHandPinkie1", "RightHandPinkie"}, {"RightHandPinkie", "LeftHandPinkie1"}});
  CHECK(result.warned(WarningCode::bones_without_twin) == Names{"LeftHandPinkie2", "long_name_of_a_"});
  CHECK(test::mirrored(result.bytes, settings).bytes == motion.bytes());
}

TEST_CASE("with a model, morphs swap unless told not to", "[mirror]") {
  Settings settings{.model = {{.morphs = twins({{"a", "b"}, {"ウィンク", ""}})}}};
  const std::string file = MotionFile{.morphs = {"a", "ウィンク"}}.bytes();
  CHECK(test::mirrored(file, settings).bytes == MotionFile{.morphs = {"b", "ウィンク"}}.bytes());
  CHECK(test::mirrored(file, settings).warned(WarningCode::morphs_without_twin) == Names{"ウィンク"});
  settings.morphs = false;
  CHECK(test::mirrored(file, settings).bytes == file);
  CHECK(test::mirrored(file, settings).warned(WarningCode::sided_morphs_kept) == Names{"a"});
}

TEST_CASE("左 and 右 in a foreign encoding swap where the twin is in the file, and are else reported", "[mirror]") {
  using Sides = std::array<std::string, 3>;  // 左, 右, and another character
  const auto [left, right, other] =
      GENERATE(Sides{"\xd7\xf3", "\xd3\xd2", "\xb7\xa2"}, Sides{"\xa5\xaa", "\xa5\x6b", "\xbe\x76"},
               Sides{"\xf1\xa7", "\xe9\xd3", "\xdb\xa5"}, Sides{"左", "右", "发"});
  const auto keyed = [](const Names& names) {
    std::string file = MotionFile{}.parts()[0] + test::pack(static_cast<std::uint32_t>(names.size()));
    for (const std::string& name : names) {
      file += test::field(name, 15) + std::string(96, '\0');
    }
    return file;
  };
  const auto result = test::mirrored(keyed({other + left + "_1", other + right + "_1", left + other + "_2"}));
  CHECK(vmd::name_in(result.bytes.substr(54, 15)) == other + right + "_1");
  CHECK(vmd::name_in(result.bytes.substr(54 + 111, 15)) == other + left + "_1");
  CHECK(vmd::name_in(result.bytes.substr(54 + 222, 15)) == left + other + "_2");
  CHECK(result.warned(WarningCode::foreign_names) == Names{"左?_2"});
}

TEST_CASE("keys whose names start with a NUL are counted, and no empty name is listed", "[mirror]") {
  std::string file = MotionFile{.bones = {{"左腕"}, {"右腕"}}}.bytes();
  file[54] = file[54 + 111] = '\0';
  const Warnings warnings =
      test::mirrored(file, GENERATE(Settings{}, Settings{.model = symmetry::Symmetry{}})).report.warnings;
  REQUIRE(warnings.size() == 1);
  CHECK(std::pair(warnings[0].code, warnings[0].count) == std::pair(WarningCode::nameless_keys, 2U));
}

TEST_CASE("bones that move and find no twin are reported, unless they are standard", "[mirror]") {
  MotionFile motion{.bones = {{"右横髪1"}, {"左袖"}, {"右袖"}, {"裾_0_1"}, {"左腕捩1"}, {"上半身2"}, {"両目"}}};
  motion.bones.push_back({"右飾り", 0, {0, 0, 0}, {1e-7F, 0, 0, 1}});
  motion.bones.push_back({"裾_0_2", 0, {0, 0, 0}, {0, 0, 0, 1}});
  const auto result = test::mirrored(motion.bytes());
  CHECK(result.warned(WarningCode::twins_not_in_file) == Names{"右横髪1"});
  CHECK(result.warned(WarningCode::reflected_in_place) == Names{"裾_0_1"});
}

TEST_CASE("uneven limbs are mentioned for a motion that moves bones", "[mirror]") {
  const Settings settings{.model = {{.uneven_limbs = {"左腕"}}}};
  CHECK(test::mirrored(MotionFile{.bones = {{"頭"}}}.bytes(), settings).warned(WarningCode::asymmetric_model) ==
        Names{"左腕"});
  CHECK(test::mirrored(MotionFile{}.bytes(), settings).report.warnings.empty());
}

}  // namespace sugatami::mirror
