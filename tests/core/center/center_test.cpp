#include "center/center.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <limits>

#include "center/bone_names.hpp"
#include "center/merge.hpp"
#include "support/film.hpp"
#include "support/motion_file.hpp"

namespace sugatami::center {
namespace {

using keypoints::Recording;
using Names = std::vector<std::string>;

Recording recording_of(const testing::Dance& dance) {
  const keypoints::Clip clip = testing::film(dance);
  Recording recording{.people = {{}}, .frame_count = clip.frames.size(), .image_size = clip.image_size};
  for (std::uint32_t i = 0; i < clip.frames.size(); ++i) {
    recording.people[0].sightings.push_back({i, clip.frames[i].image});
  }
  return recording;
}

struct Written : Computed {
  vmd::Extract motion;

  Names bones() const {
    Names names;
    for (const WrittenBone& bone : report.bones) {
      names.push_back(bone.name);
    }
    return names;
  }
  const vmd::BoneKeys& keys(StandardBone bone) const { return bone_in(motion, bone).keys; }
  bool warns(WarningCode code) const { return std::ranges::count(report.warnings, code, &Warning::code) > 0; }
};

Written written(const Recording& recording, const Settings& settings = {}, const std::string& into = "") {
  test::StringSink sink;
  const MemorySource motion(into);
  const auto computed = compute(recording, sink, settings, {into.empty() ? nullptr : &motion});
  REQUIRE(computed);
  return {*computed, *read_dance(MemorySource(sink.bytes()))};
}

Error refusal(const Recording& recording, const Settings& settings, const Into& into = {}) {
  NullSink sink;
  const auto computed = compute(recording, sink, settings, into);
  REQUIRE_FALSE(computed);
  return computed.error();
}

TEST_CASE("By default the centre and both feet are written, scaled by the leg length", "[center]") {
  const Recording crouch = recording_of(testing::crouch(0.4F));
  const Written result = written(crouch, {.leg_length = 20});
  CHECK(result.bones() == Names{"センター", "左足ＩＫ", "右足ＩＫ"});
  const auto& heights = result.keys(StandardBone::center);
  const auto lowest = std::ranges::min(heights, {}, [](const vmd::BoneKey& key) { return key.position.y(); });
  CHECK(std::abs(lowest.position.y() + 0.4F * 20) < 1);
  CHECK(result.track.center.at(3 * std::size_t{lowest.frame} + 1) == lowest.position.y());
  CHECK(result.track.contacts.size() == 2 * crouch.frame_count);
  CHECK(result.report.solver->fov_degrees.basis == Basis::estimated);
  CHECK(result.report.frame_rate.basis == Basis::assumed);
  CHECK(result.report.image_size_basis == Basis::file);
}

TEST_CASE("The track alone has neither feet nor facing", "[center]") {
  const Written result = written(recording_of(testing::walk(1.5F, 1)), {.fov_degrees = 64, .center_only = true});
  CHECK(result.bones() == Names{"センター"});
  CHECK(result.keys(StandardBone::center).back().rotation.w() == 1);
  CHECK(result.report.solver->fov_degrees.basis == Basis::given);
}

TEST_CASE("With no legs in view and no image size, the feet follow the hips, and both are said", "[center]") {
  Recording recording = recording_of(testing::walk(1.5F, 1));
  recording.image_size.reset();
  for (keypoints::Sighting& sighting : recording.people[0].sightings) {
    std::fill(sighting.image.begin() + std::to_underlying(keypoints::Joint::left_knee), sighting.image.end(),
              keypoints::ImagePoint{});
  }
  const Written result = written(recording);
  CHECK(result.warns(WarningCode::legs_out_of_view));
  CHECK(result.warns(WarningCode::image_size_assumed));
  const Eigen::Vector3f hips = result.keys(StandardBone::center).back().position;
  CHECK(std::abs(result.keys(StandardBone::left_ik).back().position.x() - hips.x()) < 1.7F);
  CHECK(std::abs(hips.x()) > 5);
}

TEST_CASE("A 3D pose that the solver sets aside is warned of", "[center]") {
  Recording recording = recording_of(testing::stand());
  recording.pose_source = keypoints::PoseSource::lifted;
  for (const auto& frame : testing::film(testing::stand(), {.pose_source = recording.pose_source}).frames) {
    recording.people[0].poses.push_back(frame.pose);
  }
  CHECK(written(recording).report.has_3d);
  CHECK_FALSE(written(recording).warns(WarningCode::pose_set_aside));

  for (auto& pose : recording.people[0].poses) {
    std::ranges::reverse(pose);
  }
  CHECK_FALSE(written(recording).report.has_3d);
  CHECK(written(recording).warns(WarningCode::pose_set_aside));
}

TEST_CASE("Whatever value some joints are stuck at, no method writes a number that is not finite", "[center]") {
  const Method method = GENERATE(Method::solver, Method::triangle);
  const float value = GENERATE(0.0F, 1e-30F, 900.0F, -3000.0F, 3e38F);
  const std::size_t every = GENERATE(1, 2, 5);
  Recording recording = recording_of(testing::walk(1, 1));
  for (keypoints::Sighting& sighting : recording.people[0].sightings) {
    for (std::size_t joint = 0; joint < keypoints::joint_count; joint += every) {
      sighting.image[joint].pixel.setConstant(value);
    }
  }
  test::StringSink sink;
  if (const auto computed = compute(recording, sink, {.method = method})) {
    CHECK(std::ranges::all_of(computed->track.center, [](float number) { return std::isfinite(number); }));
    // Reading refuses a key that is not finite.
    CHECK(read_dance(MemorySource(sink.bytes())));
  } else {
    CHECK(method == Method::solver);
    CHECK(sink.bytes().empty());
  }
}

TEST_CASE("The user comes before the model, and the model before the motion, in choosing the groove", "[center]") {
  const Recording still = recording_of(testing::stand());
  const std::string grooving = test::MotionFile{.bones = {{"グルーブ"}}}.bytes();
  const auto grooves = [&](std::optional<bool> groove, std::optional<TargetModel> model, const std::string& into) {
    return written(still, {.method = Method::triangle, .model = model, .groove = groove}, into).report.groove;
  };
  CHECK_FALSE(grooves({}, {}, ""));
  CHECK(grooves({}, {}, grooving));
  CHECK(grooves({}, TargetModel{.has_groove = true}, ""));
  CHECK_FALSE(grooves({}, TargetModel{}, grooving));
  CHECK_FALSE(grooves(false, TargetModel{.has_groove = true}, grooving));
  CHECK(written(still, {.method = Method::triangle, .groove = true}).bones() == Names{"センター", "グルーブ"});
}

TEST_CASE("The leg length is the user's, else the model's, else a standard one with a warning", "[center]") {
  const Recording still = recording_of(testing::stand());
  const auto with = [&](TargetModel model, std::optional<double> leg) {
    return written(still, {.method = Method::triangle, .model = model, .leg_length = leg});
  };
  CHECK(with({11}, 5).report.leg_length.value == 5);
  CHECK(with({11}, {}).report.leg_length.value == 11);
  CHECK(with({}, {}).report.leg_length.value == standard_leg_length);
  CHECK(with({}, {}).warns(WarningCode::model_without_legs));
}

TEST_CASE("Keys and unreliable spans count from the start frame, and 60 fps comes out at 30", "[center]") {
  Recording recording = recording_of(testing::stand(4));
  recording.start_frame = 500;
  auto& sightings = recording.people[0].sightings;
  sightings.erase(sightings.begin() + 21, sightings.begin() + 80);
  const Written result = written(recording, {.clip = {.frame_rate = 60}, .method = Method::triangle});
  CHECK(result.keys(StandardBone::center).front().frame == 500);
  CHECK(result.keys(StandardBone::center).back().frame == result.report.last_frame);
  CHECK(result.report.last_frame == 560);
  CHECK(result.track.input_frames.at(7) == 14);
  CHECK(result.report.unreliable.at(0).first == 510);
  CHECK(result.warns(WarningCode::unreliable_spans));
  CHECK(written(recording, {.method = Method::triangle, .start = 3}).keys(StandardBone::center).front().frame == 3);

  recording.start_frame = UINT32_MAX;
  CHECK(refusal(recording, {}).code == ErrorCode::bad_start);
}

TEST_CASE("A result with more keys than MMD holds is warned of", "[center]") {
  const Recording recording = recording_of(testing::stand());
  const std::string crowded = test::MotionFile{.morphs = Names(20'001, "a")}.bytes();
  CHECK(written(recording, {.method = Method::triangle}, crowded).warns(WarningCode::too_many_morph_keys));
}

TEST_CASE("A setting out of range is refused by its own code", "[center]") {
  const Recording still = recording_of(testing::stand());
  const double nan = std::numeric_limits<double>::quiet_NaN();
  CHECK(refusal(still, {.fov_degrees = 180}).code == ErrorCode::bad_fov);
  CHECK(refusal(still, {.leg_length = 0}).code == ErrorCode::bad_leg_length);
  CHECK(refusal(still, {.tolerance = nan}).code == ErrorCode::bad_tolerance);
  CHECK(refusal(still, {.triangle = {.z_scale = -1}}).code == ErrorCode::bad_scale);
  CHECK(refusal(still, {.clip = {.person = 1}}).code == ErrorCode::no_such_person);
  CHECK(refusal(still, {.method = Method::triangle, .triangle = {.upright = 99}}).code == ErrorCode::bad_upright);
}

TEST_CASE("A refusal of the motion names it, and one of the solver is passed on", "[center]") {
  Recording recording = recording_of(testing::stand());
  const MemorySource text("text");
  CHECK(refusal(recording, {}, {&text, "dance.vmd"}).file == "dance.vmd");
  recording.people[0].sightings.resize(1);
  CHECK(refusal(recording, {}).code == ErrorCode::no_person);
}

}  // namespace
}  // namespace sugatami::center
