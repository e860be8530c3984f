#include "center/merge.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <numbers>

#include "center/bone_names.hpp"
#include "support/damage.hpp"
#include "support/motion_file.hpp"
#include "vmd/splice.hpp"

namespace sugatami::center {
namespace {

using Eigen::Vector3f;
using vmd::BoneKeys;
using enum StandardBone;

constexpr float tolerance = 0.03F;  // model units
constexpr float rounding = 1e-5F;
constexpr vmd::Curve uneven{100, 5, 30, 120};
constexpr vmd::Curves all_uneven{uneven, uneven, uneven, uneven};

Vector3f track_at(std::uint32_t frame) {
  const auto t = static_cast<float>(frame);
  return {t / 4, std::sin(t / 4) - 1, 3 * std::sin(t / 15)};
}

Eigen::Quaternionf turn(float radians, const Vector3f& axis = Vector3f(1, 2, 3).normalized()) {
  return Eigen::Quaternionf(Eigen::AngleAxisf(radians, axis));
}

/// Turns evenly, then unevenly, and then only sways.
BoneKeys swaying() {
  return {{0, {0, 0, 0}, turn(0)},
          {40, {1, -1, 0}, turn(1)},
          {70, {-1, 0, 1}, turn(-1), all_uneven},
          {99, {0, -0.5F, 0}, turn(-1), all_uneven}};
}

/// A dance, and what merging 100 frames of the track does to it.
class Merging {
 public:
  vmd::Extract dance = *read_dance(MemorySource(vmd::empty_motion("")));
  Warnings warnings;

  vmd::ExtractedBone& old(StandardBone bone) { return dance.bones[std::to_underlying(bone)]; }

  void run(const Keying& keying = {.tolerance = tolerance}) {
    std::vector<Vector3f> positions;
    positions.reserve(100);
    for (std::uint32_t frame = 0; frame < 100; ++frame) {
      positions.push_back(track_at(frame));
    }
    for (const vmd::ExtractedBone& bone : dance.bones) {
      dance.census.last_frame = std::max(dance.census.last_frame, bone.keys.empty() ? 0 : bone.keys.back().frame);
    }
    changed_ = merge(dance, positions, 9.4F, keying, warnings);
  }

  /// None if the bone was left alone.
  BoneKeys now(StandardBone bone) {
    const auto found = std::ranges::find(changed_, old(bone).name, &vmd::BoneTrack::name);
    return found == changed_.end() ? BoneKeys{} : found->keys;
  }

  Vector3f change(StandardBone bone, std::uint32_t frame) {
    return vmd::play(now(bone), frame).position - vmd::play(old(bone).keys, frame).position;
  }

 private:
  std::vector<vmd::BoneTrack> changed_;
};

TEST_CASE_METHOD(Merging, "The centre and groove take the track, and every rotation plays as before", "[center]") {
  old(center).keys = old(groove).keys = old(left_ik).keys = swaying();
  const bool on_groove = GENERATE(false, true);
  run({.tolerance = tolerance, .groove = on_groove});
  for (std::uint32_t frame = 0; frame < 100; ++frame) {
    const Vector3f center_place = vmd::play(now(center), frame).position;
    const Vector3f groove_place = vmd::play(now(groove), frame).position;
    CHECK((center_place + groove_place - track_at(frame)).norm() <= tolerance);
    CHECK(std::abs((on_groove ? center_place : groove_place).y()) < rounding);
    for (const StandardBone bone : {center, groove, left_ik}) {
      CHECK(vmd::play(now(bone), frame).rotation.isApprox(vmd::play(swaying(), frame).rotation, rounding));
    }
  }
  CHECK(now(center).size() < 60);
  CHECK(warnings.empty());
}

TEST_CASE_METHOD(Merging, "Feet on the spot go along with the centre, even if they have no keys", "[center]") {
  old(center).keys = old(left_ik).keys = swaying();
  run();
  for (std::uint32_t frame = 0; frame < 100; ++frame) {
    const Vector3f wanted = (track_at(frame) - vmd::play(swaying(), frame).position).cwiseProduct(Vector3f(1, 0, 1));
    CHECK((change(left_ik, frame) - wanted).norm() <= tolerance);
    CHECK((change(right_ik, frame) - wanted).norm() <= tolerance);
  }
  CHECK(now(groove).empty());
}

TEST_CASE_METHOD(Merging, "The groove's old sway counts for the feet as the centre turned it", "[center]") {
  old(center).keys = {{0, {0, 0, 0}, turn(std::numbers::pi_v<float>, Vector3f::UnitY())}};
  old(groove).keys = {{0, {2, 0, 0}}};
  run();
  CHECK(change(left_ik, 0).isApprox(Vector3f(2, 0, 0)));
}

TEST_CASE_METHOD(Merging, "A foot whose IK is never on is left alone", "[center]") {
  old(left_ik).ik_ever_on = false;
  run();
  CHECK(now(left_ik).empty());
  CHECK_FALSE(now(right_ik).empty());
}

TEST_CASE_METHOD(Merging, "Travel of the motion's own is left and reported", "[center]") {
  const BoneKeys walking{{0, {0, 0, 0}}, {50, {0, 0, 12}}};
  const auto bones =
      GENERATE(std::vector{root}, std::vector{left_ik, right_ik}, std::vector{left_ik_parent, right_ik_parent});
  for (const StandardBone bone : bones) {
    old(bone).keys = walking;
  }
  run();
  CHECK((now(left_ik).empty() && now(right_ik).empty() && now(root).empty()));
  CHECK(warnings.at(0).code == WarningCode::motion_travels);
  CHECK(warnings.at(0).names.size() == bones.size());
}

TEST_CASE_METHOD(Merging, "A kick, the splits and a model placed to one side are not travel", "[center]") {
  old(root).keys = {{0, {20, 0, 0}}, {50, {20, 3, 0}}};
  old(left_ik).keys = {{0, {0, 0, 0}}, {20, {0, 9, -10}}, {40, {8, 0, 0}}};
  old(right_ik).keys = {{0, {0, 0, 0}}, {20, {0, 0, 0}}, {40, {-8, 0, 0}}};
  run();
  CHECK(warnings.empty());
  CHECK_FALSE(now(left_ik).empty());
}

TEST_CASE_METHOD(Merging, "Outside the track, the motion goes on from the track's ends with no jump", "[center]") {
  old(center).keys = {
      {0, {0, -2, 0}, turn(0)}, {20, {1, -2, 0}}, {250, {2, -2, 0}, turn(1), all_uneven}, {300, {0, -3, 1}}};
  run({.start = 100, .tolerance = tolerance});
  for (std::uint32_t frame = 1; frame <= 300; ++frame) {
    CHECK((change(center, frame) - change(center, frame - 1)).norm() < 0.5F);
    CHECK(vmd::play(now(center), frame).rotation.isApprox(vmd::play(old(center).keys, frame).rotation, rounding));
    CHECK((std::abs(change(center, frame).y()) <= tolerance || (frame > 85 && frame < 215)));
  }
  CHECK(std::abs(change(center, 300).x() - change(center, 199).x()) <= tolerance);
  CHECK(warnings.at(0).code == WarningCode::motion_outlasts_track);
  CHECK(warnings.at(0).count == 101);
}

TEST_CASE_METHOD(Merging, "A stray key at the last possible frame costs little", "[center]") {
  old(center).keys = {{0}, {UINT32_MAX}};
  run();
  CHECK(now(center).back().frame == UINT32_MAX);
  CHECK(now(center).size() < 50);
}

TEST_CASE("A camera's motion, a light's and a pose cannot take a track", "[center]") {
  const auto code_for = [](const std::string& file) { return read_dance(MemorySource(file)).error().code; };
  CHECK(code_for(test::full_motion().bytes()) == ErrorCode::into_camera);
  CHECK(code_for(test::MotionFile{.lights = {{}}}.bytes()) == ErrorCode::into_camera);
  CHECK(code_for(vmd::empty_motion(cp932::encode("カメラ・照明"))) == ErrorCode::into_camera);
  CHECK(code_for("Vocaloid Pose Data file") == ErrorCode::into_pose);
  CHECK(code_for("text") == ErrorCode::not_a_motion);
}

TEST_CASE("A damaged motion is refused, or takes the track with finite numbers", "[center]") {
  const std::string file = test::MotionFile{.bones = {{"センター", 1}, {"左足ＩＫ", 2}}}.bytes(2);
  const std::vector positions(3, track_at(1));
  const auto check = [&](const std::string& damaged) {
    // A far frame is sound, and slow under the sanitizers.
    if (const auto dance = read_dance(MemorySource(damaged)); dance && dance->census.last_frame < 1000) {
      Warnings warnings;
      const auto bones = merge(*dance, positions, 9.4F, {.tolerance = tolerance}, warnings);
      CHECK(std::ranges::all_of(bones[0].keys, [](const vmd::BoneKey& key) {
        return key.position.allFinite() && key.rotation.coeffs().allFinite();
      }));
    }
  };
  test::for_each_prefix(file, check);
  test::for_each_changed_byte(file, check);
}

}  // namespace
}  // namespace sugatami::center
