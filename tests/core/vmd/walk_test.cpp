#include "vmd/walk.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <set>

#include "support/damage.hpp"
#include "support/motion_file.hpp"
#include "vmd/census.hpp"

namespace sugatami::vmd {
namespace {

using test::MotionFile;
using test::pack;

Result<Outline> walk_file(const std::string& file, Census* census = nullptr) {
  const MemorySource source(file);
  Cursor cursor(source);
  Census unused;
  return walk(cursor, [&](const Batch& batch) { (census ? *census : unused).count(batch); });
}

}  // namespace

TEST_CASE("every key is counted under its kind, with either header", "[vmd]") {
  MotionFile motion = test::full_motion();
  motion.old = GENERATE(false, true);
  Census census;
  const auto outline = walk_file(motion.bytes(), &census);
  REQUIRE(outline);
  CHECK(outline->model_name == cp932::encode("初音ミク"));
  CHECK(outline->tail_size == 0);
  const auto& [bone, morph, camera, light, shadow, ik] = census.keys;
  CHECK(std::vector{bone, morph, camera, light, shadow, ik} == std::vector<std::size_t>{3, 2, 1, 1, 1, 2});
  CHECK(census.last_frame == 30);
}

TEST_CASE("every prefix of a motion is refused or ends on a section", "[vmd]") {
  MotionFile motion = test::full_motion();
  motion.old = GENERATE(false, true);
  std::set<std::size_t> section_ends;
  for (std::size_t sections = 1; sections <= 6; ++sections) {
    section_ends.insert(motion.bytes(sections).size());
  }
  test::for_each_prefix(motion.bytes(), [&](const std::string& prefix) {
    const auto outline = walk_file(prefix);
    REQUIRE(outline.has_value() == section_ends.contains(prefix.size()));
    REQUIRE((outline || outline.error().offset <= prefix.size()));
  });
}

TEST_CASE("a cut file is refused with its section and the offset of the broken record", "[vmd]") {
  const MotionFile motion = test::full_motion();
  const std::size_t second_morph = motion.bytes(1).size() + 4 + 23;
  const Error error = walk_file(motion.bytes().substr(0, second_morph + 9)).error();
  CHECK(error.code == ErrorCode::cut_short);
  CHECK(error.section == Section::morph);
  CHECK(error.offset == second_morph);
  CHECK(walk_file(motion.bytes().substr(0, 35)).error().section == Section::header);
}

TEST_CASE("a count that would overflow is refused", "[vmd]") {
  const std::uint32_t count = GENERATE(UINT32_MAX, UINT32_MAX / 111 + 1);
  const std::size_t sections = GENERATE(0, 1, 5);
  const std::string file = test::full_motion().bytes(sections) + pack(count) + std::string(200, '\1');
  CHECK(walk_file(file).error().code == ErrorCode::cut_short);
}

TEST_CASE("other files are named for what they are", "[vmd]") {
  CHECK(walk_file("").error().code == ErrorCode::empty_file);
  CHECK(walk_file("PMX model").error().code == ErrorCode::model_not_motion);
  CHECK(walk_file("Polygon Movie maker 0002").error().code == ErrorCode::project_not_motion);
  CHECK(walk_file(std::string(200, 'x')).error().code == ErrorCode::not_a_motion);
}

TEST_CASE("a signature with no version is read as the current one", "[vmd]") {
  CHECK(walk_file(test::full_motion().bytes().replace(20, 5, 5, '\0')));
}

TEST_CASE("a stray camera record after a count of 0 is a tail", "[vmd]") {
  const std::uint32_t frame = GENERATE(0, 1, 90);
  const std::size_t zero_counts = GENERATE(1, 2);
  const std::string record = MotionFile{.cameras = {{frame}}}.parts()[3].substr(4);
  const auto outline = walk_file(MotionFile{.bones = {{"頭"}}}.bytes(3) + record + std::string(4 * zero_counts, '\0'));
  REQUIRE(outline);
  CHECK(outline->tail_is_stray_record);
  CHECK(outline->tail_size == 61 + 4 * zero_counts);
}

TEST_CASE("sound sections as long as a stray record are still read", "[vmd]") {
  std::string file = MotionFile{.shadows = 3, .ik_keys = {{"左足ＩＫ"}}}.bytes();
  file.replace(file.size() - 12, 12, 12, '\0');
  REQUIRE(file.size() - MotionFile{}.bytes(3).size() == 69);
  Census census;
  CHECK_FALSE(walk_file(file, &census)->tail_is_stray_record);
  CHECK(census.keys.ik == 1);
}

TEST_CASE("each of MMD's key limits is warned of once it is passed", "[vmd]") {
  CHECK(warn_of_limits({.bone = 300'000, .morph = 20'000, .ik = 1'000}).empty());
  CHECK(warn_of_limits({.bone = 600'000}).at(0).code == WarningCode::too_many_bone_keys_for_32_bit);
  CHECK(warn_of_limits({.bone = 600'001}).at(0).code == WarningCode::too_many_bone_keys);
  CHECK(warn_of_limits({.morph = 20'001}).at(0).code == WarningCode::too_many_morph_keys);
  CHECK(warn_of_limits({.ik = 1'001}).at(0).count == 1'001);
}

}  // namespace sugatami::vmd
