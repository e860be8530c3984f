#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <limits>
#include <random>

#include "capture/captured.hpp"

namespace sugatami::capture {

using namespace testing;
using Eigen::Vector2f;
using Eigen::Vector3f;
using keypoints::Clip;
using keypoints::Frame;
using keypoints::Joint;

namespace {

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
constexpr float infinity = std::numeric_limits<float>::infinity();

const simulation::Motion steps = simulation::walk({.seconds = 1, .heading = 1});

Clip short_walk() { return detected(steps, {}, true); }

template <class Change>
Clip with_each_point(Change change) {
  Clip clip = short_walk();
  for (Frame& frame : clip.frames) {
    std::ranges::for_each(frame.image, change);
  }
  return clip;
}

ErrorCode refusal(const Clip& clip) {
  const auto performance = capture(clip);
  REQUIRE_FALSE(performance);
  return performance.error().code;
}

bool is_finite(const Performance& performance) {
  const Camera& camera = performance.camera;
  double sum = camera.fov_degrees + camera.tilt_degrees + camera.roll_degrees + camera.position.sum();
  for (const auto& [pose, contacts, view] : performance.samples) {
    sum += view.rotation.norm() + view.position.sum() + view.focal_length;
    for (const auto& [rotation, position] : in_world(make_human(performance.proportions), pose)) {
      sum += rotation.norm() + position.sum();
    }
  }
  return std::isfinite(sum);
}

}  // namespace

TEST_CASE("a clip with no torso in two frames has no person", "[capture]") {
  CHECK(refusal({}) == ErrorCode::no_person);
  CHECK(refusal(simulation::film(standing(0))) == ErrorCode::no_person);
  CHECK(refusal(with_each_point([](auto& point) { point = {}; })) == ErrorCode::no_person);
  for (const float value : {0.0F, 500.0F, 1e30F, infinity, not_a_number}) {
    CHECK(refusal(with_each_point([&](auto& point) { point.pixel.setConstant(value); })) == ErrorCode::no_person);
  }
}

TEST_CASE("random points are not a body", "[capture]") {
  std::mt19937 random(GENERATE(1U, 2U, 3U));
  const auto scatter = [&](auto& point) { point.pixel = {random() % 1000, random() % 1000}; };
  CHECK(refusal(with_each_point(scatter)) == ErrorCode::not_a_body);
}

TEST_CASE("joints in the wrong slots are not a body", "[capture]") {
  Clip clip = short_walk();
  for (Frame& frame : clip.frames) {
    std::swap(frame.image[Joint::left_hip], frame.image[Joint::right_ankle]);
  }
  CHECK(refusal(clip) == ErrorCode::not_a_body);
}

TEST_CASE("two frames are enough", "[capture]") {
  const double rate = GENERATE(1.0, 30.0, 240.0);
  Clip two = simulation::film(standing(1.F / 30));
  two.frames[1].seconds = 1 / rate;
  const Performance performance = captured(two);
  CHECK(std::ssize(performance.samples) == 1 + std::lround(frames_per_second / rate));
  CHECK(hips_at(performance, 0).norm() < 5);
}

TEST_CASE("numbers that are huge or not numbers are ignored", "[capture]") {
  const float value = GENERATE(not_a_number, infinity, -1e30F);
  Clip clip = short_walk();
  clip.frames[3].image[Joint::left_hip].pixel.x() = value;
  clip.frames[9].image[Joint::left_knee].confidence = value;
  clip.frames[12].pose[Joint::right_ankle].position.z() = value;
  clip.frames[20].seconds = value;
  clip.image_size = Vector2f(value, value);
  clip.cuts = {value};
  const Performance performance = captured(clip);
  CHECK(is_finite(performance));
  CHECK(score_of(performance, steps).travel < 5);
}

TEST_CASE("a 3D pose that is all one value is set aside", "[capture]") {
  const float value = GENERATE(0.0F, 1.0F, 1e30F, not_a_number);
  Clip clip = short_walk();
  for (Frame& frame : clip.frames) {
    frame.pose.fill({Vector3f::Constant(value), true});
  }
  const Performance performance = captured(clip);
  CHECK_FALSE(performance.used_pose);
  CHECK(is_finite(performance));
}

TEST_CASE("an absurd image size or lens gives a finite track or a refusal", "[capture]") {
  Clip clip = short_walk();
  clip.image_size = Vector2f::Constant(GENERATE(1e-30F, 300.0F, 1e6F, 3e38F));
  const auto performance = capture(clip, {.fov_degrees = GENERATE(1.0, 179.0)});
  CHECK((!performance || is_finite(*performance)));
}

TEST_CASE("points that the detector has all but no confidence in are no person", "[capture]") {
  CHECK(refusal(with_each_point([](auto& point) { point.confidence *= 1e-6F; })) == ErrorCode::no_person);
}

TEST_CASE("a long gap in time is kept, and an absurd one is refused", "[capture]") {
  Clip clip = short_walk();
  clip.frames.back().seconds = 60;
  const Performance performance = captured(clip);
  CHECK(performance.samples.size() == 1801);
  CHECK(is_finite(performance));
  CHECK(longest_move(performance) < 6);
  CHECK(is_flagged(performance, Reason::dancer_lost, 900));

  clip.frames.back().seconds = 1e12;
  CHECK(refusal(clip) == ErrorCode::clip_too_long);
}

TEST_CASE("the same clip gives the same track, and a rounding error changes it little", "[capture]") {
  const Vector3f first = hips_at(captured(short_walk()), 29);
  const Clip nudged = with_each_point([](auto& point) { point.pixel.x() = std::nextafter(point.pixel.x(), infinity); });
  CHECK(hips_at(captured(short_walk()), 29) == first);
  CHECK((hips_at(captured(nudged), 29) - first).norm() < 0.1F);
}

}  // namespace sugatami::capture
