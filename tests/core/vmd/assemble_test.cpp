#include "vmd/assemble.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <string>
#include <vector>

#include "support/motion_file.hpp"
#include "vmd/extract.hpp"

namespace sugatami::vmd {
namespace {

using test::MotionFile;
using test::pack;

/// The fixtures put junk after a name's NUL, which the header does not keep.
std::string body_of(const std::string& motion) { return motion.substr(50); }

std::string modernized(const std::string& file) { return body_of(modernize(MemorySource(file)).value()); }

TEST_CASE("Modernizing keeps every record of a whole motion, and drops its tail", "[vmd]") {
  MotionFile motion = test::full_motion();
  motion.bones.resize(2000, {"filler"});
  CHECK((modernized(motion.bytes() + GENERATE("", "tail")) == body_of(motion.bytes())));
}

TEST_CASE("Modernizing gives a motion that ends early its empty sections", "[vmd]") {
  const MotionFile motion{.bones = {{"左腕"}}};
  CHECK((modernized(motion.bytes(GENERATE(1, 2, 5))) == body_of(motion.bytes())));
}

TEST_CASE("Modernizing widens an old header and old cameras", "[vmd]") {
  MotionFile motion{.cameras = {{.frame = 3}}};
  std::string expected = body_of(motion.bytes());
  expected.replace(3 * 4 + 56, 5, pack(45U, '\0'));
  motion.old = true;
  const std::string modern = modernize(MemorySource(motion.bytes())).value();
  CHECK(modern.starts_with("Vocaloid Motion Data 0002"));
  CHECK((body_of(modern) == expected));
}

TEST_CASE("Modernizing refuses a motion that is cut short", "[vmd]") {
  CHECK(modernize(MemorySource(test::full_motion().bytes().substr(0, 100))).error().code == ErrorCode::cut_short);
}

TEST_CASE("An assembled motion holds its keys", "[vmd]") {
  const std::vector<animation::Track> bones{{"a", {{.frame = 4, .position = {1, 2, 3}}, {.frame = 9}}}};
  const std::vector<MorphKey> morphs{{"b", 7, 0.5F}};
  const std::string motion = assemble(bones, morphs);
  const auto found = extract(MemorySource(motion), {&bones[0].name, 1});
  REQUIRE(found);
  REQUIRE(found->bones[0].keys.size() == 2);
  CHECK(found->bones[0].keys[0].position == bones[0].keys[0].position);
  CHECK(motion.ends_with(pack(1U) + 'b' + std::string(14, '\0') + pack(7U, 0.5F, 0U, 0U, 0U, 0U)));
}

}  // namespace
}  // namespace sugatami::vmd
