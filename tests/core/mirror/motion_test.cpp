#include <Eigen/Geometry>
#include <bit>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <map>
#include <random>

#include "bytes/little_endian.hpp"
#include "support/damage.hpp"
#include "support/mirrored.hpp"
#include "support/motion_file.hpp"
#include "vmd/records.hpp"

namespace sugatami::mirror {
namespace {

using test::mirrored;
using test::MotionFile;
using test::Names;
using test::refusal;

MotionFile with_bones(const Names& names, bool reflected = false) {
  MotionFile motion;
  for (const std::string& name : names) {
    motion.bones.push_back({name});
    if (reflected) {
      motion.bones.back() = {name, 0, {-1, 2, 3}, {0.1F, -0.2F, -0.3F, 0.9F}};
    }
  }
  return motion;
}

/// Random bytes throughout, so there are NaNs, junk after names, keys out of order and repeated keys.
std::string random_motion(std::mt19937& random) {
  const Names names{
      "左腕", "右腕", "センター", "EyeL", "EyeR", "arm_L", "TAIL", "あいうえおかき左", "あいうえおかき右", "右足ＩＫ"};
  MotionFile motion = test::full_motion();
  motion.bones.resize(random() % 3000);
  std::string file = motion.bytes() + "an unknown tail";
  for (std::size_t key = 0; key < motion.bones.size(); ++key) {
    char* record = &file[54 + key * vmd::bone::size];
    std::generate_n(record, vmd::bone::size, std::ref(random));
    (cp932::encode(names[random() % names.size()]) + '\0').copy(record, vmd::bone::name_width);
  }
  return file;
}

}  // namespace

TEST_CASE("bones, lights and IK switches are mirrored, and every other byte stays", "[mirror]") {
  MotionFile motion = with_bones({"左腕", "センター", "左腕", "EyeL", "EyeR"});
  MotionFile expected = with_bones({"右腕", "センター", "右腕", "EyeR", "EyeL"}, true);
  motion.old = expected.old = GENERATE(false, true);
  motion.morphs = expected.morphs = {"ウィンク", "左眉"};
  motion.shadows = expected.shadows = 2;
  motion.lights = {{-0.5F, -1, 0.5F}};
  expected.lights = {{0.5F, -1, 0.5F}};
  motion.ik_keys = {{"左足ＩＫ", "とても長い名前の右ＩＫ"}, {"左足ＩＫ"}};
  expected.ik_keys = {{"右足ＩＫ", "とても長い名前の左ＩＫ"}, {"右足ＩＫ"}};
  const std::size_t sections = GENERATE(range(1, 7));
  CHECK(mirrored(motion.bytes(sections)).bytes == expected.bytes(sections));
}

TEST_CASE("only sign bits change, even of zeros and NaNs", "[mirror]") {
  const auto bits = [](std::uint32_t value) { return std::bit_cast<float>(value); };
  const MotionFile motion{.bones = {{"頭", 0, {0.F, 0.F, 0.F}, {5, bits(0x7f800001), -INFINITY, 5}}}};
  const MotionFile expected{.bones = {{"頭", 0, {-0.F, 0.F, 0.F}, {5, bits(0xff800001), INFINITY, 5}}}};
  CHECK(mirrored(motion.bytes()).bytes == expected.bytes());
}

TEST_CASE("a name that changes length is ended anew, and the padding beyond stays", "[mirror]") {
  using namespace std::string_literals;
  const std::string bytes = mirrored(with_bones({"LeftArm", "RightLeg", "LeftShoulderPa"}).bytes()).bytes;
  CHECK(bytes.substr(54, 10) == "RightArm\0\xfd"s);
  CHECK(bytes.substr(54 + 111, 10) == "LeftLeg\0\0\xfd"s);
  CHECK(bytes.substr(54 + 222, 16) == "RightShoulderPa\0"s);
}

TEST_CASE("a twin proves a doubtful name however late it comes, and in either section", "[mirror]") {
  Names names(2000, "EarL");
  Names expected(2000, "EarR");
  std::swap(names.back(), expected.back());
  CHECK(mirrored(with_bones(names).bytes()).bytes == with_bones(expected, true).bytes());

  MotionFile motion = with_bones({"IkL", "IkR"});
  motion.ik_keys = {{"IkL"}};
  CHECK(mirrored(motion.bytes()).report.swaps.back().to == "IkR");
}

TEST_CASE("the report gives the swaps, the records renamed and what was left", "[mirror]") {
  MotionFile motion = with_bones({"左腕", "左腕", "頭", "EarL", "LeftShoulderPad"});
  motion.morphs = {"あ", "ウィンク", "左眉"};
  motion.ik_keys = {{"右足ＩＫ", "EarL"}};
  const auto result = mirrored(motion.bytes() + "tail");
  CHECK(result.report.model_name == "初音ミク");
  CHECK(result.report.renamed_records == 4);
  REQUIRE(result.report.swaps.size() == 3);
  const auto& [section, from, to, records] = result.report.swaps[1];
  CHECK(std::tuple(section, from, to, records) == std::tuple(Section::bone, "左腕", "右腕", 2U));
  CHECK(result.warned(WarningCode::doubtful_names) == Names{"EarL"});
  CHECK(result.warned(WarningCode::names_cut) == Names{"LeftShoulderPad"});
  CHECK(result.warned(WarningCode::sided_morphs_kept) == Names{"ウィンク", "左眉"});
  CHECK(result.report.warnings[0].code == WarningCode::unknown_tail);
}

TEST_CASE("a stray record is kept as it is, and mentioned", "[mirror]") {
  const std::string tail = MotionFile{.cameras = {{}}}.parts()[3].substr(4) + std::string(4, '\0');
  const auto result = mirrored(with_bones({"左腕"}).bytes(3) + tail, {.scene = true});
  CHECK(result.bytes == with_bones({"右腕"}, true).bytes(3) + tail);
  CHECK(result.report.warnings.at(0).code == WarningCode::stray_record);
}

TEST_CASE("two bones that would share a name refuse the file, though it can still be inspected", "[mirror]") {
  const std::string file = with_bones({"LeftHandPinkie1", "頭", "LeftHandPinkie2"}).bytes();
  CHECK(refusal(file).code == ErrorCode::name_collision);
  CHECK(refusal(file).names == Names{"LeftHandPinkie1", "LeftHandPinkie2"});
  CHECK(inspect(MemorySource(file))->warnings.back().code == WarningCode::names_collide);
}

TEST_CASE("a motion may have 100,000 different names, and no more", "[mirror]") {
  MotionFile motion;
  while (motion.morphs.size() < 100'000) {
    motion.morphs.push_back(std::to_string(motion.morphs.size()));
  }
  CHECK(mirrored(motion.bytes()).report.keys.morph == 100'000);
  motion.bones = {{"頭"}};
  CHECK(refusal(motion.bytes()).code == ErrorCode::too_many_names);
}

TEST_CASE("one camera key refuses the file unless the scene is asked for", "[mirror]") {
  MotionFile motion{.cameras = {{.target = {1, 2, 3}, .rotation = {4, 50, -60}}}};
  MotionFile expected{.cameras = {{.target = {-1, 2, 3}, .rotation = {4, -50, 60}}}};
  motion.old = expected.old = GENERATE(false, true);
  CHECK(refusal(motion.bytes()).code == ErrorCode::camera_keys);
  CHECK(inspect(MemorySource(motion.bytes()))->keys.camera == 1);
  CHECK(mirrored(motion.bytes(), {.scene = true}).bytes == expected.bytes());
}

TEST_CASE("morphs swap when asked, and keep their weights", "[mirror]") {
  const MotionFile motion{.morphs = {"ウィンク", "左眉", "あ", "ｳｨﾝｸ２右"}};
  const MotionFile expected{.morphs = {"ウィンク右", "右眉", "あ", "ウィンク２"}};
  const auto result = mirrored(motion.bytes(), {.morphs = true});
  CHECK(result.bytes == expected.bytes());
  CHECK(result.report.warnings.empty());
}

TEST_CASE("mirroring twice gives the original bytes", "[mirror]") {
  std::mt19937 random(GENERATE(range(0, 20)));
  const std::string file = random_motion(random);
  const std::string once = mirrored(file, {.scene = true}).bytes;
  CHECK(once != file);
  CHECK(mirrored(once, {.scene = true}).bytes == file);
}

TEST_CASE("mirrored keys put each joint of a random chain at the reflection of its twin", "[mirror]") {
  constexpr std::size_t links = 8;
  constexpr float tolerance = 1e-4F;  // model units
  std::mt19937 random(GENERATE(range(0, 20)));
  const auto any = [&] { return std::uniform_real_distribution<float>(-2, 2)(random); };
  MotionFile motion;
  std::vector<Eigen::Vector3f> left_offsets;
  for (std::size_t link = 0; link < links; ++link) {
    left_offsets.emplace_back(any(), any(), any());
    for (const std::string side : {"左", "右"}) {
      motion.bones.push_back({side + std::to_string(link), 0, {any(), any(), any()}, {any(), any(), any(), any()}});
    }
  }
  const Eigen::Vector3f flip(-1, 1, 1);
  const auto joints = [&](const std::string& file, const std::string& side) {
    std::vector<Eigen::Vector3f> positions;
    Eigen::Isometry3f pose = Eigen::Isometry3f::Identity();
    for (std::size_t link = 0; link < links; ++link) {
      const char* key = &file.at(file.find(test::field(cp932::encode(side + std::to_string(link)), 15)));
      const Eigen::Vector3f rest = side == "左" ? left_offsets[link] : left_offsets[link].cwiseProduct(flip);
      pose.translate(rest + Eigen::Vector3f(load<test::Vector>(key + 19).data()));
      pose.rotate(Eigen::Quaternionf(load<std::array<float, 4>>(key + 31).data()).normalized());
      positions.emplace_back(pose.translation());
    }
    return positions;
  };
  const auto before = joints(motion.bytes(), "左");
  const auto after = joints(mirrored(motion.bytes()).bytes, "右");
  for (std::size_t link = 0; link < links; ++link) {
    CHECK((before[link].cwiseProduct(flip) - after[link]).norm() < tolerance);
  }
}

TEST_CASE("a motion with any byte changed is refused or keeps its size", "[mirror]") {
  test::for_each_changed_byte(test::full_motion().bytes(), [](const std::string& file) {
    test::StringSink sink;
    const auto report = mirror(MemorySource(file), sink, {.scene = true, .morphs = true});
    REQUIRE((report ? sink.bytes().size() == file.size() : report.error().offset <= file.size()));
  });
}

}  // namespace sugatami::mirror
