#include "vmd/splice.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "support/motion_file.hpp"

namespace sugatami::vmd {
namespace {

using test::MotionFile;
using test::pack;

TEST_CASE("Splicing changes nothing but the bone's records and their count", "[center]") {
  MotionFile motion = test::full_motion();
  motion.old = GENERATE(false, true);
  motion.bones.resize(2000, {"filler"});
  MotionFile with_a = motion;
  with_a.bones.insert(with_a.bones.begin() + 1, 3, {"a"});
  const std::string file = with_a.bytes() + "tail";

  const animation::Track track{"a", {{.frame = 4}}};
  test::StringSink sink;
  const KeyCounts counts =
      splice(MemorySource(file), *extract(MemorySource(file), {&track.name, 1}), {&track, 1}, sink);

  std::vector<std::string> parts = motion.parts();
  std::string record(bone::size, '\0');
  write_bone_key(record.data(), "a", track.keys[0]);
  parts[1] = pack(2001U) + parts[1].substr(4) + record;
  std::string expected;
  for (const std::string& part : parts) {
    expected += part;
  }
  CHECK((sink.bytes() == expected + "tail"));
  CHECK(counts.bone == 2001);
}

TEST_CASE("An empty motion is whole", "[center]") {
  const auto found = extract(MemorySource(empty_motion("name")), {});
  REQUIRE(found);
  CHECK(found->outline.model_name == "name");
  CHECK(found->outline.tail_size == 0);
}

}  // namespace
}  // namespace sugatami::vmd
