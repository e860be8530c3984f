#include "center/solver/feet.hpp"

#include <catch2/generators/catch_generators.hpp>

#include "center/solver/body.hpp"
#include "center/solver/measures.hpp"
#include "center/solver/series.hpp"

namespace sugatami::center {

using namespace testing;
using keypoints::PoseSource;

namespace {

float move_at(const Solution& solution, Side side, std::size_t frame) {
  return centimetres * (solution.frames[frame].feet[side].ankle - solution.frames[frame - 1].feet[side].ankle).norm();
}

}  // namespace

TEST_CASE("a truly planted foot slides less than 3 mm a frame", "[solver]") {
  const Dance dance = GENERATE(walk(0.2F), walk(2), crouch(), jump());
  const auto source = GENERATE(PoseSource::none, PoseSource::lifted);
  const Solution solution = solved(film(dance, {.noise = poor_detector, .pose_source = source}));
  float slide = 0;
  float frames = 0;
  for (std::size_t i = 1; i < solution.frames.size(); ++i) {
    for (const Side side : sides) {
      if (truth_at(dance, i - 1).planted[side] && truth_at(dance, i).planted[side]) {
        slide += move_at(solution, side, i);
        ++frames;
      }
    }
  }
  CHECK(slide / frames < 0.3F);
}

TEST_CASE("feet step as the walker's do: still when planted, above the floor, and with no pop", "[solver]") {
  const Dance dance = walk(1);
  const Solution solution = solved(film(dance, {.noise = good_detector, .heels_and_toes = GENERATE(false, true)}));
  constexpr float fastest_swing = 13;  // cm a frame
  for (const Side side : sides) {
    for (std::size_t i = 1; i < solution.frames.size(); ++i) {
      const Foot& foot = solution.frames[i].feet[side];
      const Foot& before = solution.frames[i - 1].feet[side];
      const Posture truth = truth_at(dance, i);
      CHECK(foot.ankle.y() >= 0);
      CHECK(move_at(solution, side, i) < 1.3F * fastest_swing);
      CHECK(centimetres * (foot.ankle - solution.frames[i].hips - truth.ankles[side] + truth.hips).norm() < 15);
      CHECK(std::abs(foot.heading - truth.heading) < 25 * degree);
      CHECK((!foot.planted || !before.planted || (foot.ankle == before.ankle && foot.heading == before.heading)));
    }
  }
}

TEST_CASE("a low step keeps its height, though the heel rose before it", "[solver]") {
  constexpr float top = 0.1F;
  std::vector<Stance> track(60);
  for (std::size_t i = 0; i < track.size(); ++i) {
    const float from_top = static_cast<float>(i) - 30;
    track[i].feet[left].ankle = {0.5F * ease(from_top / 12 + 0.5F), top * ease(1 - std::abs(from_top) / 14), 0};
  }
  plant_feet(track);
  CHECK(track[30].feet[left].ankle.y() > 0.9F * top);
}

TEST_CASE("a lifted foot hangs from its shin, with its toes above the floor, and a planted foot is flat", "[solver]") {
  const Solution solution = solved(film(walk(1), {.noise = good_detector}));
  float steepest = 0;
  for (const Stance& stance : solution.frames) {
    for (const Foot& foot : stance.feet) {
      steepest = std::max(steepest, foot.pitch);
      CHECK(foot.ankle.y() >= 0.25F * std::abs(std::sin(foot.pitch)));
    }
  }
  CHECK(steepest > 20 * degree);
}

TEST_CASE("a foot that pivots on the spot is set down anew, and not left twisted", "[solver]") {
  std::vector<Stance> track(90);
  for (std::size_t i = 0; i < track.size(); ++i) {
    track[i].heading = track[i].feet[left].heading = 4 * degree * static_cast<float>(i);
  }
  plant_feet(track);
  for (const Stance& stance : track) {
    CHECK(std::abs(stance.feet[left].heading - stance.heading) < 60 * degree);
  }
}

}  // namespace sugatami::center
