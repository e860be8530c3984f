#include "center/merge.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "retarget/playing.hpp"
#include "support/damage.hpp"
#include "support/motion_file.hpp"
#include "vmd/splice.hpp"

namespace sugatami::center {
namespace {

using animation::Keys;
using Eigen::Vector3f;
using skeleton::name_of;
using enum Standard;

constexpr float tolerance = 0.03F;  // model units
constexpr float rounding = 1e-5F;
constexpr animation::Curve uneven{100, 5, 30, 120};
constexpr animation::Curves all_uneven{uneven, uneven, uneven, uneven};

Vector3f track_at(std::uint32_t frame) {
  const auto t = static_cast<float>(frame);
  return {t / 4, std::sin(t / 4) - 1, 3 * std::sin(t / 15)};
}

Eigen::Quaternionf turn(float radians, const Vector3f& axis = Vector3f(1, 2, 3).normalized()) {
  return Eigen::Quaternionf(Eigen::AngleAxisf(radians, axis));
}

/// Turns evenly, then unevenly, and then only sways.
Keys swaying() {
  return {{0, {0, 0, 0}, turn(0)},
          {40, {1, -1, 0}, turn(1)},
          {70, {-1, 0, 1}, turn(-1), all_uneven},
          {99, {0, -0.5F, 0}, turn(-1), all_uneven}};
}

/// A dance, and what merging 100 frames of a trace does to it.
class Merging {
 public:
  retarget::BoneKeys old;
  std::string switches = test::pack(0U);  ///< The IK section.
  retarget::BoneKeys traced;
  retarget::Rig rig{9.4F};
  Merged merged;

  void run(Takes takes = Takes::track, std::uint32_t start = 0) {
    std::vector<Vector3f> positions;
    positions.reserve(100);
    for (std::uint32_t frame = 0; frame < 100; ++frame) {
      positions.push_back(track_at(frame));
    }
    std::string file = test::motion_of(old);
    file.replace(file.size() - 4, 4, switches);
    const MemorySource source(file);
    const Result<Dance> dance = Dance::read(source, rig, false, takes);
    REQUIRE(dance);
    merged = merge(*dance, source, rig, {positions, traced, start, tolerance});
    test::StringSink sink;
    vmd::splice(source, dance->extract(), merged.bones, sink, merged.switches);
    result = sink.bytes();
    now_ = test::bones_in(result);
  }

  const Keys& now(Standard bone) { return now_[bone]; }
  bool changes(Standard bone) const {
    return std::ranges::contains(merged.bones, name_of(bone), &animation::Track::name);
  }

  Vector3f change(Standard bone, std::uint32_t frame) {
    return sample(now(bone), frame).position - sample(old[bone], frame).position;
  }

  /// From its rest.
  skeleton::Transform in_world(Standard bone, std::uint32_t frame, bool before = false) const {
    skeleton::Transform world = test::keyed_pose(rig, before ? old : now_, bone, frame);
    world.position -= rig.rest(bone);
    return world;
  }

  /// The farthest that a foot is, across the floor, from where the dance had it under the body.
  float drift(std::uint32_t frames) const {
    float farthest = 0;
    for (std::uint32_t frame = 0; frame < frames; ++frame) {
      const auto moved = [&](Standard bone) -> Vector3f {
        return in_world(bone, frame).position - in_world(bone, frame, true).position;
      };
      for (const Standard foot : {left_leg_ik, right_leg_ik}) {
        farthest = std::max(farthest, (moved(foot) - moved(groove)).cwiseProduct(Vector3f(1, 0, 1)).norm());
      }
    }
    return farthest;
  }

  std::string result;

 private:
  retarget::BoneKeys now_;
};

TEST_CASE_METHOD(Merging, "The hips take the track, and every rotation plays as before", "[center]") {
  old[center] = old[groove] = old[left_leg_ik] = swaying();
  const bool on_groove = GENERATE(false, true);
  if (on_groove) {
    rig.add(groove);
  }
  run();
  for (std::uint32_t frame = 0; frame < 100; ++frame) {
    CHECK((in_world(groove, frame).position - track_at(frame)).norm() <=
          tolerance + 0.2F);  // グルーブ rests 0.2 above センター, which leans
    CHECK(std::abs(sample(now(groove), frame).position.y() - (on_groove ? track_at(frame).y() : 0)) < tolerance);
    for (const Standard bone : {center, groove, left_leg_ik}) {
      CHECK(sample(now(bone), frame).rotation.isApprox(sample(swaying(), frame).rotation, rounding));
    }
  }
  CHECK(drift(100) < 2 * tolerance);
  CHECK(now(center).size() < 60);
  CHECK(merged.warnings.empty());
}

TEST_CASE_METHOD(Merging, "Feet on the spot go along with the centre, even if they have no keys", "[center]") {
  old[center] = old[left_leg_ik] = swaying();
  run();
  for (std::uint32_t frame = 0; frame < 100; ++frame) {
    CHECK((sample(now(center), frame).position - track_at(frame)).norm() <= tolerance);
    const Vector3f wanted = (track_at(frame) - sample(swaying(), frame).position).cwiseProduct(Vector3f(1, 0, 1));
    CHECK((change(left_leg_ik, frame) - wanted).norm() <= tolerance);
    CHECK((change(right_leg_ik, frame) - wanted).norm() <= tolerance);
  }
  CHECK(merged.bones.size() == 3);
}

TEST_CASE_METHOD(Merging, "A dance with travel of its own keeps its feet under its body, also after the track",
                 "[center]") {
  const Keys walking{{0, {0, 0, 0}}, {200, {30, 0, 12}}};
  for (const Standard bone : GENERATE(std::vector{root}, std::vector{center, left_leg_ik, right_leg_ik},
                                      std::vector{center, left_leg_ik_parent, right_leg_ik_parent})) {
    old[bone] = walking;
  }
  run();
  CHECK(drift(200) < 2 * tolerance);
  CHECK((in_world(center, 99).position - track_at(99)).norm() <= tolerance);
  CHECK_FALSE(changes(root));
}

TEST_CASE_METHOD(Merging, "The hips follow the track in the world though the root and the feet's parents turn",
                 "[center]") {
  const Vector3f up = Vector3f::UnitY();
  old[root] = {{0, {5, 2, 0}}, {80, {0, 2, 3}, turn(3, up)}, {160, {0, 2, 3}, turn(1, up)}};
  old[left_leg_ik_parent] = {{0, {0, 0, 0}}, {90, {0, 0, 0}, turn(2, up)}};
  run();
  for (std::uint32_t frame = 0; frame < 100; ++frame) {
    CHECK((in_world(center, frame).position - track_at(frame)).norm() <= tolerance);
    CHECK(std::abs(in_world(right_leg_ik, frame).position.y()) <= tolerance);
  }
  CHECK(drift(160) < 2 * tolerance);
  CHECK(std::abs(in_world(center, 150).position.x() - track_at(99).x()) <= tolerance);
}

std::string feet_switched_off() {
  const auto off = [](Standard bone) { return test::field(name_of(bone), 20) + '\0'; };
  return test::pack(1U, 0U, '\1', 2U) + off(left_leg_ik) + off(left_toe_ik);
}

TEST_CASE_METHOD(Merging, "A foot whose IK is never on is left alone", "[center]") {
  switches = feet_switched_off();
  run();
  CHECK_FALSE(changes(left_leg_ik));
  CHECK(changes(right_leg_ik));
  CHECK(result.ends_with(switches));
}

TEST_CASE_METHOD(Merging, "The solved steps replace a dance's own in the world, with IK on for as long", "[center]") {
  switches = feet_switched_off();
  old[root] = {{0, {5, 0, 0}, turn(2, Vector3f::UnitY())}};
  old[left_leg_ik] = old[left_toe_ik] = old[left_arm] = {{0, {1, 0, 0}, turn(1)}, {300, {-1, 0, 0}}};
  traced[left_leg_ik] = {{50, {1, 0, 2}}, {90, {1, 0, 2}}, {149, {9, 0, 2}, turn(1), all_uneven}};
  traced[right_leg_ik] = traced[left_arm] = {{50}, {149}};
  run(Takes::steps, 50);
  for (std::uint32_t frame = 50; frame < 150; ++frame) {
    CHECK((in_world(left_leg_ik, frame).position - sample(traced[left_leg_ik], frame).position).norm() < tolerance);
    CHECK(in_world(left_leg_ik, frame).rotation.angularDistance(sample(traced[left_leg_ik], frame).rotation) <
          tolerance);
    CHECK(sample(now(left_toe_ik), frame).position.isZero(rounding));
  }
  CHECK(in_world(left_leg_ik, 60).position == in_world(left_leg_ik, 80).position);
  CHECK_FALSE(changes(left_arm));
  CHECK(merged.warnings.at(0).names == std::vector<std::string>{"左足ＩＫ", "左つま先ＩＫ"});

  const auto key = [](std::uint32_t frame, char on) {
    return test::pack(frame, '\1', 2U) + test::field(name_of(left_leg_ik), 20) + on +
           test::field(name_of(left_toe_ik), 20) + on;
  };
  CHECK(result.ends_with(test::pack(3U) + key(0, 0) + key(50, 1) + key(150, 0)));
}

TEST_CASE_METHOD(Merging, "A whole body replaces a passage, and the dance eases into it and out", "[center]") {
  old[left_arm] = old[upper_body2] =
      old[left_index1] = {{0, {0, 0, 0}, turn(1)}, {300, {0, 0, 0}, turn(2), all_uneven}};
  traced[left_arm] = {{100, {0, 0, 0}, turn(-0.5F)}, {199, {0, 0, 0}, turn(0.5F), all_uneven}};
  traced[center] = {{100, track_at(0)}, {199, track_at(99)}};
  run(Takes::body, 100);
  for (std::uint32_t frame = 1; frame <= 300; ++frame) {
    const auto played = [&](const Keys& keys) { return sample(keys, frame).rotation; };
    if (frame >= 100 && frame < 200) {
      CHECK(played(now(left_arm)).angularDistance(played(traced[left_arm])) < 1e-3F);
      CHECK(played(now(upper_body2)).vec().isZero(rounding));
    } else if (frame <= 85 || frame >= 214) {
      CHECK(played(now(left_arm)).angularDistance(played(old[left_arm])) < 0.004F);
    }
    CHECK(played(now(left_arm)).angularDistance(sample(now(left_arm), frame - 1).rotation) < 0.2F);
    CHECK((change(center, frame) - change(center, frame - 1)).norm() < 0.5F);
  }
  CHECK_FALSE(changes(left_index1));
}

TEST_CASE_METHOD(Merging, "Outside the track, the motion goes on from the track's ends with no jump", "[center]") {
  old[center] = {{0, {0, -2, 0}, turn(0)}, {20, {1, -2, 0}}, {250, {2, -2, 0}, turn(1), all_uneven}, {300, {0, -3, 1}}};
  run(Takes::track, 100);
  for (std::uint32_t frame = 1; frame <= 300; ++frame) {
    CHECK((change(center, frame) - change(center, frame - 1)).norm() < 0.5F);
    CHECK(sample(now(center), frame).rotation.isApprox(sample(old[center], frame).rotation, rounding));
    CHECK((std::abs(change(center, frame).y()) <= tolerance || (frame > 85 && frame < 215)));
  }
  CHECK(std::abs(change(center, 300).x() - change(center, 199).x()) <= tolerance);
  CHECK(merged.warnings.at(0).code == WarningCode::motion_outlasts_track);
  CHECK(merged.warnings.at(0).count == 101);
}

TEST_CASE_METHOD(Merging, "A stray key at the last possible frame costs little", "[center]") {
  old[center] = {{0}, {UINT32_MAX}};
  run();
  CHECK(now(center).back().frame == UINT32_MAX);
  CHECK(now(center).size() < 50);
}

TEST_CASE("A camera's motion, a light's and a pose cannot take a track", "[center]") {
  const auto code_for = [](const std::string& file) {
    return Dance::read(MemorySource(file), retarget::Rig(9.4F), false, Takes::track).error().code;
  };
  CHECK(code_for(test::full_motion().bytes()) == ErrorCode::into_camera);
  CHECK(code_for(test::MotionFile{.lights = {{}}}.bytes()) == ErrorCode::into_camera);
  CHECK(code_for(vmd::empty_motion(cp932::encode("カメラ・照明"))) == ErrorCode::into_camera);
  CHECK(code_for("Vocaloid Pose Data file") == ErrorCode::into_pose);
  CHECK(code_for("text") == ErrorCode::not_a_motion);
}

TEST_CASE("A damaged motion is refused, or takes the track with finite numbers", "[center]") {
  const std::string file = test::MotionFile{.bones = {{"センター", 1}, {"左足ＩＫ", 2}}}.bytes(2);
  const retarget::Rig rig(9.4F);
  const std::vector positions(3, track_at(1));
  const auto check = [&](const std::string& damaged) {
    // A far frame is sound, and slow under the sanitizers.
    const MemorySource source(damaged);
    if (const auto dance = Dance::read(source, rig, false, Takes::track);
        dance && dance->extract().census.last_frame < 1000) {
      const auto bones = merge(*dance, source, rig, {.track = positions, .tolerance = tolerance}).bones;
      CHECK(std::ranges::all_of(bones[0].keys, [](const animation::Key& key) {
        return key.position.allFinite() && key.rotation.coeffs().allFinite();
      }));
    }
  };
  test::for_each_prefix(file, check);
  test::for_each_changed_byte(file, check);
}

}  // namespace
}  // namespace sugatami::center
