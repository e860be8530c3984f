#include "trace/trace.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <limits>

#include "bytes/little_endian.hpp"
#include "retarget/playing.hpp"
#include "simulation/camera.hpp"
#include "simulation/gait.hpp"
#include "support/motion_file.hpp"
#include "vmd/records.hpp"

namespace sugatami::trace {
namespace {

using capture::Performance;
using Eigen::Vector3f;
using keypoints::Recording;
using skeleton::Standard;
using Names = std::vector<std::string>;

constexpr Scope feet = Scope::center_and_feet;

const simulation::Motion& walking() {
  static const simulation::Motion motion = simulation::walk({.seconds = 1.5, .heading = 1, .turning = 0.5F});
  return motion;
}

Recording recording_of(const simulation::Motion& motion) {
  const keypoints::Clip clip = simulation::film(motion);
  Recording recording{.people = {{}}, .frame_count = clip.frames.size(), .image_size = clip.image_size};
  for (std::uint32_t i = 0; i < clip.frames.size(); ++i) {
    recording.people[0].sightings.push_back({i, clip.frames[i].image});
  }
  return recording;
}

Recording standing(std::size_t frames = 31) { return recording_of(simulation::Motion(frames, walking().front())); }

struct Written : Traced {
  std::string bytes;

  Names bones() const {
    Names names;
    for (const WrittenBone& bone : report.bones) {
      names.push_back(bone.name);
    }
    return names;
  }
  animation::Keys keys(Standard bone) const { return test::bones_in(bytes)[bone]; }
  bool warns(WarningCode code) const { return std::ranges::contains(report.warnings, code, &Warning::code); }
};

/// The solver is stood in for by the truth.
Written written(const Recording& recording, const Settings& settings = {}, const std::string& into = "",
                const Performance& performance = test::performance_of(walking())) {
  test::StringSink sink;
  const MemorySource motion(into);
  const auto traced = trace(recording, sink, settings, {into.empty() ? nullptr : &motion},
                            [&](const keypoints::Clip&, std::optional<double>) { return performance; });
  REQUIRE(traced);
  return {*traced, sink.bytes()};
}

Written written(const Settings& settings, const Performance& performance = test::performance_of(walking())) {
  return written(recording_of(walking()), settings, "", performance);
}

Error refusal(const Recording& recording, const Settings& settings, const Into& into = {}) {
  NullSink sink;
  const auto traced = trace(recording, sink, settings, into);
  REQUIRE_FALSE(traced);
  return traced.error();
}

TEST_CASE("With no model, a trace keys only bones that every standard model has", "[trace]") {
  const Written result = written(Settings{});
  CHECK(result.bones() == Names{"センター", "下半身", "上半身", "首", "頭", "左肩", "右肩", "左腕", "右腕", "左ひじ",
                                "右ひじ", "左手首", "右手首", "左足", "右足", "左足首", "右足首", "左足ＩＫ",
                                "右足ＩＫ"});
  CHECK(result.report.warnings.empty());
  CHECK(result.track.key_frames.back() == result.report.last_frame);
  CHECK(result.camera.empty());
}

TEST_CASE("The centre and both feet are written, scaled by the leg length", "[trace]") {
  const Written result = written({.scope = feet, .leg_length = 20});
  CHECK(result.bones() == Names{"センター", "左足ＩＫ", "右足ＩＫ"});
  const Vector3f end = result.keys(Standard::center).back().position;
  CHECK(std::abs(end.x() - 20 * walking().back()[skeleton::Human::pelvis].position.x()) < 0.01F);
  CHECK(std::abs(result.track.center.back() - end.z()) < 1e-4F);
  CHECK(result.track.contacts.size() == 2 * walking().size());
  CHECK(result.report.solver->fov_degrees.basis == Basis::assumed);
  CHECK(result.report.frame_rate.basis == Basis::assumed);
  CHECK(result.report.image_size_basis == Basis::file);
}

TEST_CASE("The track alone has neither feet nor facing", "[trace]") {
  const Written result = written({.fov_degrees = 64, .scope = Scope::center_only});
  CHECK(result.bones() == Names{"センター"});
  CHECK(result.keys(Standard::center).back().rotation.w() == 1);
  CHECK(result.report.solver->fov_degrees.basis == Basis::given);
}

TEST_CASE("Keys go to the model's own names, and the header names the model", "[trace]") {
  model::Model model = test::standard_model({Standard::groove});
  model.name = "doll";
  model.bones[std::to_underlying(Standard::left_leg_ik)].name = cp932::encode("左足IK");
  model::Bone& right = model.bones[std::to_underlying(Standard::right_leg_ik)];
  right.name = "leg IK_R";
  right.ik = {std::to_underlying(Standard::right_ankle), {{}, {}}};
  const Written result = written({.scope = feet, .model = model});
  CHECK(result.bones() == Names{"センター", "左足IK", "leg IK_R"});
  CHECK(vmd::name_in(result.bytes.substr(30, 20)) == "doll");
}

TEST_CASE("A model with no leg IK gets rotations, and a word of it", "[trace]") {
  const Written result = written({.scope = feet,
                                  .model = test::standard_model({Standard::groove, Standard::center,
                                                                 Standard::left_leg_ik, Standard::right_leg_ik})});
  CHECK(result.bones() == Names{"センター", "左足", "右足", "左ひざ", "右ひざ", "左足首", "右足首"});
  CHECK(result.warns(WarningCode::model_without_leg_ik));
  CHECK(result.warns(WarningCode::model_without_center));
}

TEST_CASE("A flipped trace is the mirror image", "[trace]") {
  const Written plain = written({.keys = Density::all});
  const Written flipped = written({.flipped = true, .keys = Density::all});
  for (const auto& [bone, twin] :
       {std::pair(Standard::center, Standard::center), std::pair(Standard::left_leg_ik, Standard::right_leg_ik),
        std::pair(Standard::right_arm, Standard::left_arm)}) {
    const animation::Key key = plain.keys(bone).at(20);
    const animation::Key other = flipped.keys(twin).at(20);
    CHECK((other.position - key.position.cwiseProduct(Vector3f(-1, 1, 1))).norm() < 1e-3F);
    CHECK(other.rotation.angularDistance(
              Eigen::Quaternionf(key.rotation.w(), key.rotation.x(), -key.rotation.y(), -key.rotation.z())) < 1e-2F);
  }
  const auto travel = [](bool flips) {
    return written({.method = Method::triangle, .flipped = flips}).track.center.at(3);
  };
  CHECK(travel(true) == -travel(false));
}

TEST_CASE("A foot that the user plants stays, and one that is freed has no contact", "[trace]") {
  const Written result = written({.contacts = {{Side::left, 0, 9999, false}, {Side::left, 10, 30}}});
  const animation::Keys keys = result.keys(Standard::left_leg_ik);
  CHECK(sample(keys, 10).position == sample(keys, 23).position);
  for (std::size_t i = 0; i < walking().size(); ++i) {
    CHECK((result.track.contacts[2 * i] == 1) == (i >= 10 && i <= 30));
  }
}

TEST_CASE("The camera that is written sees the model's hips where the picture has the dancer's", "[trace]") {
  Performance performance = test::performance_of(walking());
  simulation::Camera camera{.fov_degrees = 50, .tilt_degrees = 9, .roll_degrees = 4};
  const bool zooms = GENERATE(false, true);
  for (std::size_t i = 0; i < performance.samples.size(); ++i) {
    const float zoom = zooms ? static_cast<float>(i) : 0;
    performance.samples[i].view = {skeleton::about(Vector3f::UnitY(), -zoom / 300) * camera.rotation(), camera.position,
                                   2000 + 10 * zoom};
  }
  const Written result = written({.scope = feet, .start = 7, .camera = true}, performance);
  const std::size_t count = load<std::uint32_t>(&result.camera[58]);
  REQUIRE(count == (zooms ? walking().size() : 2));
  for (std::uint32_t i = 0; i < walking().size(); ++i) {
    const char* key = &result.camera[62 + std::min<std::size_t>(i, count - 1) * vmd::camera::size];
    const auto numbers = load<std::array<float, 7>>(key + 4);
    const Eigen::Quaternionf turn = skeleton::about(Vector3f::UnitY(), -numbers[5]) *
                                    skeleton::about(Vector3f::UnitX(), -numbers[4]) *
                                    skeleton::about(Vector3f::UnitZ(), -numbers[6]);
    const Vector3f hips = sample(result.keys(Standard::center), 7 + i).position + Vector3f(0, 10.75F, 0);
    const Vector3f seen = turn.conjugate() * (hips - Vector3f(&numbers[1])) - Vector3f(0, 0, numbers[0]);
    const float focal_length = 540 / std::tan(skeleton::radians(static_cast<float>(load<std::uint32_t>(key + 56))) / 2);

    const capture::View& view = performance.samples[i].view;
    const Vector3f filmed =
        view.rotation.conjugate() * (walking()[i][skeleton::Human::pelvis].position - view.position);
    CHECK((focal_length * seen.hnormalized() - view.focal_length * filmed.hnormalized()).norm() < 6);  // pixels
  }
}

TEST_CASE("What is out of view or set aside is warned of, with the share that is unreliable", "[trace]") {
  Recording recording = recording_of(walking());
  recording.image_size.reset();
  recording.pose_source = keypoints::PoseSource::lifted;
  Performance performance = test::performance_of(walking());
  performance.in_view = {.arms = {false, true}, .legs = false};
  performance.unreliable = {{0, 9}, {5, 14}};
  const Written result = written(recording, {.flipped = true}, "", performance);
  CHECK(result.warns(WarningCode::legs_out_of_view));
  CHECK(result.warns(WarningCode::image_size_assumed));
  CHECK(result.warns(WarningCode::pose_set_aside));
  CHECK_FALSE(result.report.has_3d);
  CHECK(std::ranges::find(result.report.warnings, WarningCode::parts_out_of_view, &Warning::code)->names ==
        Names{"右腕"});
  CHECK(result.report.unreliable_share == 15.0 / static_cast<double>(walking().size()));
}

TEST_CASE("A slowed video is brought to speed, and may keep its own time", "[trace]") {
  Recording recording = standing(61);
  recording.frame_rate = 30;
  recording.first_timestamp = 8;
  for (int i = 0; i <= 60; ++i) {
    recording.timestamps.push_back(i / 30.0);
  }
  const Report report = written(recording, {.speed = 0.5, .method = Method::triangle, .keep_time = true}).report;
  CHECK(report.first_frame.value == 120);
  CHECK(report.last_frame == 150);
  CHECK(report.frame_rate.value == 30);
}

TEST_CASE("Whatever value some joints are stuck at, no method writes a number that is not finite", "[trace]") {
  const Method method = GENERATE(Method::solver, Method::triangle);
  const float value = GENERATE(0.0F, 1e-30F, 900.0F, -3000.0F, 3e38F);
  const std::size_t every = GENERATE(1, 2, 5);
  Recording recording = recording_of({walking().begin(), walking().begin() + 6});
  for (keypoints::Sighting& sighting : recording.people[0].sightings) {
    for (std::size_t joint = 0; joint < keypoints::joint_count; joint += every) {
      sighting.image[joint].pixel.setConstant(value);
    }
  }
  test::StringSink sink;
  if (const auto traced = trace(recording, sink, {.method = method})) {
    CHECK(std::ranges::all_of(traced->track.center, [](float number) { return std::isfinite(number); }));
    CHECK_FALSE(test::bones_in(sink.bytes()).empty());  // reading refuses a key that is not finite
  } else {
    CHECK(method == Method::solver);
    CHECK(sink.bytes().empty());
  }
}

TEST_CASE("The user comes before the model, and the model before the motion, in choosing the groove", "[trace]") {
  const Recording still = standing();
  const std::string grooving = test::MotionFile{.bones = {{"グルーブ"}}}.bytes();
  const auto grooves = [&](std::optional<bool> groove, const std::optional<model::Model>& model,
                           const std::string& into) {
    return written(still, {.method = Method::triangle, .model = model, .groove = groove}, into).report.groove;
  };
  CHECK_FALSE(grooves({}, {}, ""));
  CHECK(grooves({}, {}, grooving));
  CHECK(grooves({}, test::standard_model(), ""));
  CHECK_FALSE(grooves({}, test::standard_model({Standard::groove}), grooving));
  CHECK_FALSE(grooves(false, test::standard_model(), grooving));
  CHECK(written(still, {.method = Method::triangle, .groove = true}).bones() == Names{"センター", "グルーブ"});
}

TEST_CASE("The leg length is the user's, else the model's, else a standard one with a warning", "[trace]") {
  const Recording still = standing();
  const auto with = [&](const model::Model& model, std::optional<double> leg) {
    return written(still, {.method = Method::triangle, .model = model, .leg_length = leg});
  };
  CHECK(with(test::standard_model(), 5).report.leg_length.value == 5);
  CHECK(with(test::standard_model(), {}).report.leg_length.basis == Basis::file);
  CHECK(with({}, {}).report.leg_length.value == skeleton::standard_leg_length);
  CHECK(with({}, {}).warns(WarningCode::model_without_legs));
}

TEST_CASE("Keys and unreliable spans count from the start frame, and 60 fps comes out at 30", "[trace]") {
  Recording recording = standing(121);
  recording.start_frame = 500;
  auto& sightings = recording.people[0].sightings;
  sightings.erase(sightings.begin() + 21, sightings.begin() + 80);
  const Written result = written(recording, {.clip = {.frame_rate = 60}, .method = Method::triangle});
  CHECK(result.keys(Standard::center).front().frame == 500);
  CHECK(result.keys(Standard::center).back().frame == result.report.last_frame);
  CHECK(result.report.last_frame == 560);
  CHECK(result.track.input_frames.at(7) == 14);
  CHECK(result.report.unreliable.at(0).first == 510);
  CHECK(result.warns(WarningCode::unreliable_spans));
  CHECK(written(recording, {.method = Method::triangle, .start = 3}).keys(Standard::center).front().frame == 3);

  recording.start_frame = UINT32_MAX;
  CHECK(refusal(recording, {}).code == ErrorCode::bad_start);
}

TEST_CASE("A result with more keys than MMD holds is warned of", "[trace]") {
  const Recording recording = standing();
  const std::string crowded = test::MotionFile{.morphs = Names(20'001, "a")}.bytes();
  CHECK(written(recording, {.method = Method::triangle}, crowded).warns(WarningCode::too_many_morph_keys));
}

TEST_CASE("A setting out of range is refused by its own code", "[trace]") {
  const Recording still = standing();
  const double nan = std::numeric_limits<double>::quiet_NaN();
  CHECK(refusal(still, {.fov_degrees = 180}).code == ErrorCode::bad_fov);
  CHECK(refusal(still, {.leg_length = 0}).code == ErrorCode::bad_leg_length);
  CHECK(refusal(still, {.speed = 0}).code == ErrorCode::bad_speed);
  CHECK(refusal(still, {.contacts = {{Side::left, 5, 4}}}).code == ErrorCode::bad_contact);
  CHECK(refusal(still, {.tolerance = nan}).code == ErrorCode::bad_tolerance);
  CHECK(refusal(still, {.triangle = {.z_scale = -1}}).code == ErrorCode::bad_scale);
  CHECK(refusal(still, {.clip = {.person = 1}}).code == ErrorCode::no_such_person);
  CHECK(refusal(still, {.method = Method::triangle, .triangle = {.upright = 99}}).code == ErrorCode::bad_upright);
}

TEST_CASE("A refusal of the motion names it, and one of the solver is passed on", "[trace]") {
  Recording recording = standing();
  const MemorySource text("text");
  CHECK(refusal(recording, {}, {&text, "dance.vmd"}).file == "dance.vmd");
  recording.people[0].sightings.resize(1);
  CHECK(refusal(recording, {}).code == ErrorCode::no_person);
}

}  // namespace
}  // namespace sugatami::trace
