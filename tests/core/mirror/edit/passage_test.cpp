#include "mirror/edit/passage.hpp"

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>

#include "mirror/edit/choreography.hpp"
#include "mirror/edit/strain.hpp"
#include "support/damage.hpp"
#include "support/mirrored.hpp"

namespace sugatami::mirror {
namespace {

using Catch::Approx;
using Eigen::Vector3f;
using test::Choreography;
using test::Played;
using test::yaw;
using vmd::Record;
using enum skeleton::Standard;

constexpr float tolerance = 0.01F;  // model units

struct Edited : test::Mirrored {
  Passage passage;

  std::optional<std::size_t> warning(WarningCode code) const {
    const auto found = std::ranges::find(report.warnings, code, &Warning::code);
    return found == report.warnings.end() ? std::nullopt : std::optional(found->count);
  }
};

Edited edit(const Choreography& dance, const PassageSettings& passage, const Settings& settings = {}) {
  test::StringSink sink;
  const auto report = mirror_passage(MemorySource(dance.bytes()), sink, settings, passage);
  REQUIRE(report);
  return {{sink.bytes(), report->mirror}, report->passage.value_or(Passage{})};
}

Error refusal(const std::string& file, const PassageSettings& passage) {
  NullSink nowhere;
  return mirror_passage(MemorySource(file), nowhere, {}, passage).error();
}

/// She stands at x = 5 for 60 frames, with her left foot forward.
Choreography standing() {
  Choreography dance;
  dance.bone("センター", {.position = {5, -1, 0}}).bone("センター", {.frame = 60, .position = {5, -1, 0}});
  return dance.bone("左足ＩＫ", {.position = {5, 0, -2}}).bone("右足ＩＫ", {.position = {5, 0, 1}});
}

/// With a wave at the start, which is faster than any blend.
Choreography lively(Choreography dance) {
  return dance.bone("左腕", {.rotation = yaw(120)}).bone("左腕", {.frame = 1});
}

float top_speed_of(const Played& played, int last_frame) {
  std::vector<model::Figure::Pose> world;
  for (int frame = 0; frame <= last_frame; ++frame) {
    world.push_back(played.dancer().world(frame));
  }
  return top_speed(played.dancer().figure(), world);
}

}  // namespace

TEST_CASE("each joint is at its twin's reflection within a passage, and as it was outside the blends", "[passage]") {
  const unsigned seed = GENERATE(range(0U, 12U));
  const int from = std::array{0, 4, 31, 44}[seed % 4];
  const int to = std::array{50, 85, 90}[seed % 3];
  const int blend = seed % 5 == 0 ? 0 : 10;
  const Choreography dance = test::random_dance(seed);
  const Edited result = edit(dance, {from, to, static_cast<double>(blend)});
  const Played before(dance.bytes());
  const Played after(result.bytes);
  const auto [plane, offset] = std::pair(result.passage.plane, result.passage.offset);
  CHECK(after.dancer().stands_at(from) == Approx(before.dancer().stands_at(from)).margin(tolerance));
  CHECK(after.dancer().stands_at(to) == Approx(before.dancer().stands_at(to) + offset).margin(tolerance));
  float worst = 0;
  for (int frame = 0; frame <= 90; ++frame) {
    const bool inside = frame >= from && frame <= to;
    if (!inside && frame > from - blend && frame < to + blend) {
      continue;
    }
    const auto was = before.dancer().world(frame);
    const auto is = after.dancer().world(frame);
    for (const auto left : {left_wrist, left_leg, left_toe_ik}) {
      for (const std::size_t side : {0, 1}) {
        const auto joint = [&](std::size_t on) { return *after.dancer().figure().find(on_side(left, on)); };
        Vector3f wanted = was[joint(inside ? 1 - side : side)].position;
        wanted.x() = inside ? 2 * plane - wanted.x() : wanted.x() + (frame > to ? offset : 0);
        worst = std::max(worst, (is[joint(side)].position - wanted).norm());
      }
    }
  }
  CHECK(worst < tolerance);
}

TEST_CASE("keys that need no change keep their bytes and their order", "[passage]") {
  Choreography dance = standing();
  for (const std::uint32_t frame : {55, 0, 5, 30, 50}) {
    dance.bone("左腕", {.frame = frame, .rotation = yaw(static_cast<float>(frame))})
        .morph("あ", static_cast<int>(frame), 1);
  }
  const std::string file = dance.bytes();
  const Edited result = edit(dance, {25, 35});
  std::size_t found = 0;
  for (const std::size_t key : {4, 5, 6}) {
    found = result.bytes.find(file.substr(54 + key * 111, 111), found);
    REQUIRE(found != std::string::npos);
  }
  CHECK(result.bytes.ends_with(file.substr(54 + 9 * 111)));
  REQUIRE(result.report.swaps.size() == 3);
  CHECK(result.report.renamed_records == 1);
}

TEST_CASE("planted feet step in turn, and never slide", "[passage]") {
  Choreography dance = lively(standing());
  SECTION("by IK") {}
  SECTION("under a root that is turned") { dance.bone("全ての親", {.rotation = yaw(50)}); }
  SECTION("with no IK") {
    const auto bend = [](float angle) { return skeleton::about(Vector3f::UnitX(), angle); };
    dance.leg_ik(0, false, false).bone("左足", {.rotation = bend(0.7F)}).bone("左ひざ", {.rotation = bend(-0.8F)});
    dance.bone("右足", {.rotation = bend(0.1F)}).bone("右ひざ", {.rotation = bend(-0.8F)});
  }
  const Played played(edit(dance, {25, 35}).bytes);
  const float floor = played.at(left_ankle, 10).position.y();
  int moving_frames = 0;
  for (int frame = 10; frame < 50; ++frame) {
    int moving = 0;
    for (const auto ankle : {left_ankle, right_ankle}) {
      const Vector3f from = played.at(ankle, frame).position;
      const Vector3f to = played.at(ankle, frame + 1).position;
      if (std::hypot(to.x() - from.x(), to.z() - from.z()) > 3 * tolerance) {
        ++moving;
        CHECK(std::max(from.y(), to.y()) > floor + 0.3F);
      }
    }
    CHECK(moving <= 1);
    moving_frames += moving;
  }
  CHECK(moving_frames == 20);
}

TEST_CASE("both halves of a body that faces sideways turn round the same way", "[passage]") {
  Choreography dance = lively(standing());
  const Played played(
      edit(dance.bone("上半身", {.rotation = yaw(100)}).bone("下半身", {.rotation = yaw(80)}), {25, 35}).bytes);
  for (int frame = 15; frame <= 45; ++frame) {
    CHECK(played.at(upper_body, frame).rotation.angularDistance(played.at(lower_body, frame).rotation) <
          skeleton::radians(21));
  }
}

TEST_CASE("a blend is no faster than the dance, or the report gives a length at which it is not", "[passage]") {
  const auto [sweep, is_sudden] = GENERATE(std::pair(12U, false), std::pair(40U, true));
  Choreography dance;
  dance.bone("左腕", {})
      .bone("左腕", {.frame = sweep, .rotation = yaw(90)})
      .bone("左腕", {.frame = 200, .rotation = yaw(90)});
  dance.bone("左腕", {.frame = 1}).bone("右腕", {.rotation = yaw(-20)});
  const auto advised = edit(dance, {100, 110}).warning(WarningCode::sudden_blend);
  CHECK(advised.has_value() == is_sudden);
  const Edited result = edit(dance, {100, 110, static_cast<double>(advised.value_or(10))});
  CHECK_FALSE(result.warning(WarningCode::sudden_blend));
  CHECK(top_speed_of(Played(result.bytes), 200) <= top_speed_of(Played(dance.bytes()), 200) + 1e-4F);
}

TEST_CASE("IK switches, morphs and the light follow the range", "[passage]") {
  Choreography dance = standing();
  dance.leg_ik(0, false, true).leg_ik(30, true, true).leg_ik(33, true, false).leg_ik(36, true, false);
  dance.morph("ウィンク", 0, 0).morph("ウィンク", 20, 0.2F).morph("ウィンク", 60, 0.6F).light(0, 1);
  const Played played(edit(dance, {25, 35}, {.morphs = true}).bytes);
  using States = model::Figure::LegIk;
  for (const auto& [frame, states] :
       {std::pair(24, States{false, true}), std::pair(25, States{true, false}), std::pair(30, States{true, true}),
        std::pair(35, States{false, true}), std::pair(36, States{true, false})}) {
    CHECK(played.dancer().leg_ik(frame) == states);
  }
  for (const int frame : {5, 15, 25, 35, 45, 55}) {
    const bool inside = frame == 25 || frame == 35;
    const auto weight = [&](const char* name) { return played.number(Record::morph, name, vmd::morph::weight, frame); };
    CHECK(weight(inside ? "ウィンク右" : "ウィンク") == Approx(frame / 100.));
    CHECK(weight(inside ? "ウィンク" : "ウィンク右") == 0);
    CHECK(played.number(Record::light, "", vmd::light::direction, frame) == (inside ? -1 : 1));
  }
}

TEST_CASE("a camera keeps with the dance that it follows, and changes sides at a cut where it has one", "[passage]") {
  const float turn = GENERATE(0.2F, 3.F);
  Choreography shots;
  shots.camera(0, 0, 0).camera(19, 2, turn, 40).camera(20, 8, turn).camera(80, 1, turn / 2, 50);
  const Played before(shots.bytes());
  const Played after(edit(shots, {.from = 25, .to = 60, .lead = Lead{4, 3, 100}}, {.scene = true}).bytes);
  for (int frame = 0; frame <= 80; frame += frame == 60 ? 10 : 1) {
    const auto x = [&](const Played& played) { return played.number(Record::camera, "", vmd::camera::target, frame); };
    const auto angle = [&](const Played& played) {
      return played.number(Record::camera, "", vmd::camera::rotation + 4, frame);
    };
    const bool inside = frame >= 20 && frame <= 60;
    CHECK(x(after) == Approx(inside ? 8 - x(before) : x(before) + (frame > 60 ? 3 : 0)).margin(tolerance));
    CHECK(angle(after) == Approx(inside ? -angle(before) : angle(before)).margin(1e-3));
  }
}

TEST_CASE("a passage of some parts leaves the others, and the dancer's place, alone", "[passage]") {
  const Choreography dance = test::random_dance(1);
  const Edited result = edit(dance, {30, 50}, {.parts = {names::Part::arms}});
  CHECK(result.passage.offset == 0);
  constexpr std::size_t bytes_a_bone = std::size_t{7} * 111;
  CHECK(result.bytes.contains(dance.bytes().substr(54, 3 * bytes_a_bone)));
  CHECK(result.bytes.contains(dance.bytes().substr(54 + 6 * bytes_a_bone, 2 * bytes_a_bone)));
  CHECK(result.bytes != dance.bytes());
}

TEST_CASE("half of a body that turns as a whole is mirrored with a warning", "[passage]") {
  Choreography dance = standing();
  dance.bone("上半身", {}).bone("上半身", {.frame = 40, .rotation = yaw(80)});
  dance.bone("下半身", {}).bone("下半身", {.frame = 40, .rotation = yaw(80)});
  const Settings upper{.parts = {names::Part::upper}};
  CHECK(edit(dance, {}, upper).warning(WarningCode::waist_twisted) == 40U);
  CHECK(edit(dance, {}, upper).bytes == test::mirrored(dance.bytes(), upper).bytes);
  CHECK_FALSE(edit(dance, {0, 10}, upper).warning(WarningCode::waist_twisted));
  CHECK(edit(dance, {}).bytes == test::mirrored(dance.bytes()).bytes);
}

TEST_CASE("a passage that is its own mirror changes no byte, and the report says so", "[passage]") {
  Choreography dance;
  dance.bone("センター", {}).bone("センター", {.frame = 60, .position = {0, -2, 3}});
  const Edited result = edit(dance, {20, 30});
  CHECK(result.bytes == dance.bytes());
  CHECK(result.warning(WarningCode::nothing_to_mirror));
}

TEST_CASE("a range that is empty, reversed or past the end is refused with the motion's length", "[passage]") {
  const std::string file = standing().bytes();
  const Error error = refusal(file, GENERATE(PassageSettings{30, 20}, PassageSettings{30, 61}, PassageSettings{61},
                                             PassageSettings{-1}, PassageSettings{1.5}, PassageSettings{NAN}));
  CHECK(std::pair(error.code, error.count) == std::pair(ErrorCode::bad_range, 60U));
}

TEST_CASE("what has no passage to mirror is refused", "[passage]") {
  CHECK(refusal(Choreography().bytes(), {0}).code == ErrorCode::bad_range);
  CHECK(refusal(standing().bytes(), {1, 2, -1}).code == ErrorCode::bad_blend);
  CHECK(refusal(standing().morph("あ", -1, 1).bytes(), {1}).code == ErrorCode::too_long_to_edit);
  CHECK(refusal(standing().camera(0, 0, 0).bytes(), {1}).code == ErrorCode::camera_keys);
  CHECK(refusal("Vocaloid Pose Data file\nm;\n0;\n", {0}).code == ErrorCode::pose_has_no_frames);
}

TEST_CASE("a motion with any byte changed is refused, or gives a passage that can be read", "[passage]") {
  Choreography dance;
  dance.bone("センター", {.frame = 4, .position = {1, 0, 0}}).leg_ik(2, true, false);
  const std::string file = dance.bytes();
  test::for_each_changed_byte(std::string_view(file).substr(50), [&](const std::string& changed) {
    test::StringSink sink;
    if (mirror_passage(MemorySource(file.substr(0, 50) + changed), sink, {.scene = true}, {2, 2, 1})) {
      REQUIRE(inspect(MemorySource(sink.bytes())));
    }
  });
}

}  // namespace sugatami::mirror
