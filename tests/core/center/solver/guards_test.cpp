#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <limits>
#include <random>

#include "center/solver/body.hpp"
#include "center/solver/measures.hpp"

namespace sugatami::center {

using namespace testing;
using keypoints::Clip;

namespace {

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
constexpr float infinity = std::numeric_limits<float>::infinity();

Clip short_walk() { return film(walk(1, 1), {.noise = good_detector, .pose_source = keypoints::PoseSource::lifted}); }

template <class Change>
Clip with_each_point(Change change) {
  Clip clip = short_walk();
  for (Frame& frame : clip.frames) {
    std::ranges::for_each(frame.image, change);
  }
  return clip;
}

ErrorCode refusal(const Clip& clip) {
  const auto solution = solve(clip);
  REQUIRE_FALSE(solution);
  return solution.error().code;
}

bool is_finite(const Solution& solution) {
  const Camera& camera = solution.camera;
  double sum = camera.fov_degrees + camera.tilt_degrees + camera.roll_degrees + camera.position.sum() +
               camera.image_size.sum() + solution.torso_length + solution.hip_width;
  for (const Stance& stance : solution.frames) {
    sum += stance.hips.sum() + stance.heading;
    for (const Foot& foot : stance.feet) {
      sum += foot.ankle.sum() + foot.heading + foot.pitch;
    }
  }
  return std::isfinite(sum);
}

}  // namespace

TEST_CASE("a clip with no torso in two frames has no person", "[solver]") {
  CHECK(refusal({}) == ErrorCode::no_person);
  CHECK(refusal(film(stand(0))) == ErrorCode::no_person);
  CHECK(refusal(with_each_point([](auto& point) { point = {}; })) == ErrorCode::no_person);
  for (const float value : {0.0F, 500.0F, 1e30F, infinity, not_a_number}) {
    CHECK(refusal(with_each_point([&](auto& point) { point.pixel.setConstant(value); })) == ErrorCode::no_person);
  }
}

TEST_CASE("random points are not a body", "[solver]") {
  std::mt19937 random(GENERATE(1U, 2U, 3U));
  const auto scatter = [&](auto& point) { point.pixel = {random() % 1000, random() % 1000}; };
  CHECK(refusal(with_each_point(scatter)) == ErrorCode::not_a_body);
}

TEST_CASE("joints in the wrong slots are not a body", "[solver]") {
  Clip clip = short_walk();
  for (Frame& frame : clip.frames) {
    std::swap(frame.image[Joint::left_hip], frame.image[Joint::right_ankle]);
  }
  CHECK(refusal(clip) == ErrorCode::not_a_body);
}

TEST_CASE("two frames are enough", "[solver]") {
  const double rate = GENERATE(1.0, 30.0, 240.0);
  const Solution solution = solved(film(stand(1 / rate), {.frames_per_second = rate}));
  CHECK(std::ssize(solution.frames) == 1 + std::lround(frames_per_second / rate));
  CHECK(mean_error(solution, stand()) < 3);
}

TEST_CASE("numbers that are huge or not numbers are ignored", "[solver]") {
  const float value = GENERATE(not_a_number, infinity, -1e30F);
  Clip clip = short_walk();
  clip.frames[3].image[Joint::left_hip].pixel.x() = value;
  clip.frames[9].image[Joint::left_knee].confidence = value;
  clip.frames[12].pose[Joint::right_ankle].position.z() = value;
  clip.frames[20].seconds = value;
  clip.image_size = Vector2f(value, value);
  clip.cuts = {value};
  const Solution solution = solved(clip, {.fov_degrees = value});
  CHECK(is_finite(solution));
  CHECK(mean_error(solution, walk(1, 1)) < 5);
}

TEST_CASE("a 3D pose that is all one value is set aside", "[solver]") {
  const float value = GENERATE(0.0F, 1.0F, 1e30F, not_a_number);
  Clip clip = short_walk();
  for (Frame& frame : clip.frames) {
    frame.pose.fill({Vector3f::Constant(value), true});
  }
  const Solution solution = solved(clip);
  CHECK_FALSE(solution.used_pose);
  CHECK(is_finite(solution));
}

TEST_CASE("an absurd image size or lens gives a finite track or a refusal", "[solver]") {
  Clip clip = short_walk();
  clip.image_size = Vector2f::Constant(GENERATE(1e-30F, 300.0F, 1e6F, 3e38F));
  const auto solution = solve(clip, {.fov_degrees = GENERATE(1.0, 179.0)});
  CHECK((!solution || is_finite(*solution)));
}

TEST_CASE("points that the detector has all but no confidence in are not a body", "[solver]") {
  CHECK(refusal(with_each_point([](auto& point) { point.confidence *= 1e-6F; })) == ErrorCode::not_a_body);
}

TEST_CASE("a dancer who never moves stays at the origin", "[solver]") {
  const Solution solution = solved(film(stand()));
  CHECK(centimetres * solution.frames.back().hips.norm() < 1);
  CHECK(solution.frames.back().feet[left].planted);
}

TEST_CASE("a long gap in time is kept, and an absurd one is refused", "[solver]") {
  Clip clip = short_walk();
  clip.frames.back().seconds = 60;
  const Solution solution = solved(clip);
  CHECK(solution.frames.size() == 1801);
  CHECK(is_finite(solution));
  CHECK(longest_move(solution) < 6);
  CHECK(doubts(solution, Doubt::dancer_lost, 900));

  clip.frames.back().seconds = 1e12;
  CHECK(refusal(clip) == ErrorCode::clip_too_long);
}

TEST_CASE("the same clip gives the same track, and a rounding error changes it little", "[solver]") {
  const Eigen::Matrix3Xf first = hip_errors(solved(short_walk()), stand());
  const Clip nudged = with_each_point([](auto& point) { point.pixel.x() = std::nextafter(point.pixel.x(), infinity); });
  CHECK((hip_errors(solved(short_walk()), stand()) - first).isZero(0));
  CHECK((hip_errors(solved(nudged), stand()) - first).cwiseAbs().maxCoeff() < 0.1F);
}

}  // namespace sugatami::center
