#include "center/triangle.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "center/upright.hpp"

namespace sugatami::center {
namespace {

using Eigen::Vector2f;
using Eigen::Vector3f;
using keypoints::Joint;

/// A figure in pixels, upright and frontal by default.
struct Doll {
  Vector2f hips{500, 400};
  Vector2f trunk{0, -100};
  Vector2f half_hips{20, 0};
  float leg_drop = 160;
  float pose_height = 0.5F;  ///< Metres from the hips up to the neck in the 3D pose; 0 for no pose.
};

keypoints::Clip clip_of(const std::vector<Doll>& dolls, double rate = 30) {
  keypoints::Clip clip;
  for (const Doll& doll : dolls) {
    keypoints::Frame frame{.seconds = static_cast<double>(clip.frames.size()) / rate};
    frame.image[Joint::neck] = {doll.hips + doll.trunk, 1};
    frame.image[Joint::left_hip] = {doll.hips + doll.half_hips, 1};
    frame.image[Joint::right_hip] = {doll.hips - doll.half_hips, 1};
    frame.image[Joint::left_ankle] = frame.image[Joint::right_ankle] = {doll.hips + Vector2f(0, doll.leg_drop), 1};
    frame.pose[Joint::neck] = {{0, doll.pose_height, 0.3F}, doll.pose_height > 0};
    frame.pose[Joint::left_hip] = {{0.1F, 0, 0}, doll.pose_height > 0};
    frame.pose[Joint::right_hip] = {{-0.1F, 0, 0}, doll.pose_height > 0};
    clip.frames.push_back(frame);
  }
  return clip;
}

TriangleTrack followed(const keypoints::Clip& clip, const TriangleSettings& settings = {.upright = 0}) {
  const auto track = follow_triangle(clip, settings, standard_torso_length);
  REQUIRE(track);
  return *track;
}

TEST_CASE("The triangle method is the article's three formulas", "[center]") {
  const Doll leaning{.trunk = {6, -100}};
  const Doll moved{.hips = {600, 430}, .trunk = {30, -50}, .half_hips = {10, 0}, .pose_height = 0.4F};
  const TriangleTrack track = followed(clip_of({moved, leaning}), {.upright = 1, .xy_scale = 0.1, .z_scale = 4});
  CHECK(track.positions[0].isApprox(Vector3f((610 - 506) * 0.1F, -3, 0.8F * 0.75F * 4)));
  // The origin is the neck, and is not moved to make the upright frame 0.
  CHECK(track.positions[1].isApprox(Vector3f(-0.4F, 0, 0)));
  CHECK(track.warnings.empty());
}

TEST_CASE("The scales default to the model's torso over the dancer's, and to 10", "[center]") {
  const TriangleTrack track = followed(clip_of({{}, {.hips = {600, 400}, .trunk = {0, -50}}}));
  CHECK(track.positions[1].isApprox(Vector3f(5.8F, 0, 5)));
  CHECK(track.report.xy_scale.basis == Basis::estimated);
}

TEST_CASE("The upright frame is not one that leans, turns, bows or crouches, however near it is", "[center]") {
  const Doll far_upright{.trunk = {0, -50}, .half_hips = {10, 0}, .leg_drop = 80};
  const std::vector<Doll> dolls{{.trunk = {20, -98}},  {.half_hips = {12, 0}}, {.half_hips = {-20, 0}},
                                {.trunk = {0, -60}},   {.leg_drop = 100},      far_upright,
                                {.half_hips = {19, 5}}};
  CHECK(find_upright(clip_of(dolls)) == 5);
  CHECK(followed(clip_of(dolls), {}).report.upright.value == 5);
}

TEST_CASE("Missing points are bridged, a long gap is reported, and a stray point is left", "[center]") {
  std::vector<Doll> dolls(40);
  dolls[30].hips.x() += 300;
  keypoints::Clip clip = clip_of(dolls);
  for (std::size_t i = 1; i < 30; ++i) {
    clip.frames[i].image = {};
  }
  const TriangleTrack track = followed(clip, {.upright = 0, .xy_scale = 1});
  CHECK(track.positions[10].isApprox(Vector3f(100, 0, 0)));
  CHECK(track.positions[30].x() == 300);
  REQUIRE(track.unreliable.size() == 1);
  CHECK(track.unreliable[0].last == 30);
}

TEST_CASE("Any frame rate comes out at 30", "[center]") {
  const TriangleTrack track = followed(clip_of({{}, {.hips = {530, 400}}}, 10), {.upright = 0, .xy_scale = 1});
  REQUIRE(track.positions.size() == 4);
  CHECK(track.positions[1].isApprox(Vector3f(10, 0, 0)));
}

TEST_CASE("A degenerate triangle gives finite numbers and a warning", "[center]") {
  const Doll point{.trunk = {0, 0}, .half_hips = {0, 0}, .leg_drop = 0};
  for (const auto& dolls : {std::vector<Doll>{point, {}}, std::vector<Doll>{point, point}}) {
    const TriangleTrack track = followed(clip_of(dolls));
    CHECK(std::ranges::all_of(track.positions, [](const Vector3f& position) { return position.allFinite(); }));
    CHECK(track.warnings.at(0).code == WarningCode::triangle_degenerate);
  }
  CHECK(followed(clip_of({point, point}), {}).positions[1].allFinite());
  CHECK(followed(clip_of({{}, point})).positions[1].z() == 10);
}

TEST_CASE("With no 3D pose, depth comes from the image alone, with a warning", "[center]") {
  const TriangleTrack track = followed(clip_of({{.pose_height = 0}, {.trunk = {0, -50}, .pose_height = 0}}));
  CHECK(track.positions[1].z() == 5);
  CHECK(track.warnings.at(0).code == WarningCode::triangle_without_3d);
}

TEST_CASE("The triangle method refuses an upright frame past the clip, and a clip with no triangle", "[center]") {
  keypoints::Clip clip = clip_of({{}, {}});
  CHECK(follow_triangle(clip, {.upright = 2}, 1).error().code == ErrorCode::bad_upright);
  clip.frames[1].image[Joint::neck] = {};
  CHECK(follow_triangle(clip, {}, 1).error().code == ErrorCode::no_person);
}

}  // namespace
}  // namespace sugatami::center
