#include "mirror/edit/pair.hpp"

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "mirror/edit/choreography.hpp"
#include "support/mirrored.hpp"

namespace sugatami::mirror {
namespace {

using Catch::Approx;
using enum skeleton::Standard;

struct Made {
  test::StringSink left;
  test::StringSink right;
  Result<PairReport> report;

  Made(const std::string& file, double spacing, const std::optional<model::Model>& rig = {})
      : report(mirror_pair(MemorySource(file), left, right, {}, rig, spacing)) {}
};

/// She starts at x = 7, and has gone 3 units to the audience's right by frame 20. Her feet have no keys.
std::string sidestep() {
  test::Choreography dance;
  dance.bone("センター", {.position = {7, 0, 0}}).bone("センター", {.frame = 20, .position = {10, 0, 0}});
  return dance.bone("センター", {.frame = 30, .position = {7, 0, 0}}).leg_ik(0, false, false).morph("あ", 3, 1).bytes();
}

}  // namespace

TEST_CASE("a pair start their spacing apart, and each is the other's mirror", "[pair]") {
  const Made pair(sidestep(), 30);
  const test::Played left(pair.left.bytes());
  CHECK(left.dancer().stands_at(0) == Approx(-15));
  CHECK(left.at(left_leg_ik, 20).position.x() ==
        Approx(test::Played(sidestep()).at(left_leg_ik, 20).position.x() - 22));
  CHECK(pair.right.bytes() == test::mirrored(pair.left.bytes()).bytes);
  CHECK(pair.report->mirror.warnings.empty());
}

TEST_CASE("the closest approach is found, and the spacing offered is the least that is clear", "[pair]") {
  const Pair wide = Made(sidestep(), 30).report->pair;
  constexpr float fingertips = 6.8F + 0.5F;
  CHECK(wide.closest == Approx(30 - 2 * (3 + fingertips)));
  CHECK(wide.closest_frame == 20);
  CHECK(Made(sidestep(), wide.least_spacing).report->mirror.warnings.empty());
  const Warning warning = Made(sidestep(), wide.least_spacing - 0.2).report->mirror.warnings.at(0);
  CHECK(std::pair(warning.code, warning.count) == std::pair(WarningCode::dancers_collide, 20U));
}

TEST_CASE("with a model, its own reach counts, and a prop that hangs from no bone goes along", "[pair]") {
  model::Model model = model::standard_model();
  model.bones[std::to_underlying(left_middle3)].position.x() += 1;
  model.bones.push_back({"mic"});
  CHECK(Made(sidestep(), 30, model).report->pair.closest == Approx(Made(sidestep(), 30).report->pair.closest - 2));

  const Made pair(test::Choreography().bone("mic", {.position = {1, 0, 0}}).bytes(), 10, model);
  CHECK(test::Played(pair.left.bytes()).number(vmd::Record::bone, "mic", vmd::bone::position, 0) == -4);
}

TEST_CASE("a pair needs a dance and a spacing", "[pair]") {
  CHECK(Made(sidestep(), 0).report.error().code == ErrorCode::bad_spacing);
  CHECK(Made(test::Choreography().morph("あ", 0, 1).bytes(), 10).report.error().code == ErrorCode::pair_without_dancer);
  CHECK(Made(test::full_motion().bytes(), 10).report.error().code == ErrorCode::camera_keys);
  CHECK(Made("junk", 10).report.error().code == ErrorCode::not_a_motion);
}

}  // namespace sugatami::mirror
