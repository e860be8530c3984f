#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "support/damage.hpp"
#include "support/mirrored.hpp"
#include "text/cp932.hpp"

namespace sugatami::mirror {
namespace {

using cp932::encode;
using test::mirrored;
using test::refusal;

// 本 and マ end in the bytes of { and }.
constexpr std::string_view pose = R"(Vocaloid Pose Data file

左のミク.osm;		// 親ファイル名
2;				// 総ポーズボーン数

Bone0{左腕
  1.500000,-2.000000,3.000000;				// trans x,y,z
  0.100000,-0.200000,0.300000,0.900000;		// Quaternion x,y,z,w
}

Bone1{ LeftHandMiddle本マ // 左
  -1e-3 , 2,3;
  0,-0.000,.5,1;}
Morph0{ウィンク
  0.250000;				// weight
}
)";

constexpr std::string_view mirrored_pose = R"(Vocaloid Pose Data file

左のミク.osm;		// 親ファイル名
2;				// 総ポーズボーン数

Bone0{右腕
  -1.500000,-2.000000,3.000000;				// trans x,y,z
  0.100000,0.200000,-0.300000,0.900000;		// Quaternion x,y,z,w
}

Bone1{ RightHandMiddle本マ // 左
  1e-3 , 2,3;
  0,-0.000,-.5,1;}
Morph0{ウィンク
  0.250000;				// weight
}
)";

std::string with_line_ends(std::string_view text, std::string_view line_end) {
  std::string result;
  for (const char character : text) {
    result += character == '\n' ? line_end : std::string_view(&character, 1);
  }
  return encode(result);
}

std::string replaced(std::string_view from, std::string_view to) {
  return encode(std::string(pose).replace(pose.find(from), from.size(), to));
}

}  // namespace

TEST_CASE("a pose keeps its comments, line ends and number style", "[mirror][vpd]") {
  const std::string line_end = GENERATE("\n", "\r\n");
  const auto result = mirrored(with_line_ends(pose, line_end));
  CHECK(result.bytes == with_line_ends(mirrored_pose, line_end));
  CHECK(mirrored(result.bytes).bytes == with_line_ends(pose, line_end));
  CHECK(result.report.kind == FileKind::pose);
  CHECK(result.report.model_name == "左のミク.osm");
  CHECK(result.report.keys.bone == 2);
  CHECK(result.warned(WarningCode::sided_morphs_kept) == test::Names{"ウィンク"});
}

TEST_CASE("a pose's morphs swap when asked", "[mirror][vpd]") {
  CHECK(mirrored(encode(pose), {.morphs = true}).bytes.contains(encode("Morph0{ウィンク右\n  0.250000;")));
}

TEST_CASE("a plus sign is turned, not doubled", "[mirror][vpd]") {
  CHECK(mirrored(replaced("1.5", "+1.5")).bytes == encode(mirrored_pose));
}

TEST_CASE("a pose saved as Unicode is refused as such", "[mirror][vpd]") {
  using namespace std::string_literals;
  const std::string file =
      GENERATE(std::string(pose), "\xef\xbb\xbf"s.append(pose), "Vocaloid Pose Data file\n\uFFFD\x82.osm;\n0;"s,
               "\xff\xfeV\0o\0c\0a\0l\0o\0i\0d\0 \0P\0"s);
  CHECK(refusal(file).code == ErrorCode::pose_resaved);
}

TEST_CASE("a damaged pose is refused with its line", "[mirror][vpd]") {
  CHECK(refusal(replaced("-2.000000", "two")).line == 7);
  CHECK(refusal(replaced(",0.900000", "")).line == 8);
  CHECK(refusal(replaced("Bone1{", "Bone1")).line == 11);
  CHECK(refusal(replaced("2;", "-2;")).code == ErrorCode::pose_syntax);
}

TEST_CASE("a pose cut between blocks is caught by its count", "[mirror][vpd]") {
  const Error error = refusal(encode(pose.substr(0, pose.find("Bone1"))));
  CHECK(std::tuple(error.code, error.count, error.limit) == std::tuple(ErrorCode::pose_count, 1U, 2U));
}

TEST_CASE("a pose past its limit is refused", "[mirror][vpd]") {
  CHECK(refusal(encode(pose).append(std::size_t{16} << 20, '\n')).code == ErrorCode::too_large);
}

TEST_CASE("a cut or changed pose is refused, or has all its bones", "[mirror][vpd]") {
  const std::string file = encode(pose);
  test::for_each_prefix(file, [](const std::string& prefix) {
    const auto report = inspect(MemorySource(prefix));
    REQUIRE((!report || report->keys.bone == 2));
  });
  test::for_each_changed_byte(file, [](const std::string& changed) {
    const auto report = inspect(MemorySource(changed));
    REQUIRE((report ? report->keys.bone == 2 : report.error().line <= 20));
  });
}

}  // namespace sugatami::mirror
