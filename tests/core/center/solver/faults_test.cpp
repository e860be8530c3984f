#include <catch2/generators/catch_generators.hpp>
#include <span>

#include "center/solver/body.hpp"
#include "center/solver/measures.hpp"
#include "center/solver/series.hpp"
#include "center/solver/strays.hpp"

namespace sugatami::center {

using namespace testing;

namespace {

constexpr float clean_error = 3;  // cm: what the walk below is solved to without faults

struct Walk {
  Dance dance = walk(0.9F);
  keypoints::Clip clip = film(dance, {.noise = good_detector});

  std::span<Frame> frames(std::size_t first, std::size_t count) { return std::span(clip.frames).subspan(first, count); }
  Solution solution() const { return solved(clip, {.fov_degrees = 64}); }
};

void hide_legs(Frame& frame) {
  std::ranges::fill(std::span(frame.image).subspan(std::to_underlying(Joint::left_knee)), keypoints::ImagePoint{});
}

}  // namespace

TEST_CASE_METHOD(Walk, "swapped legs are exchanged back", "[solver]") {
  const Solution clean = solution();
  for (Frame& frame : frames(30, 4)) {
    std::swap(frame.image[Joint::left_knee], frame.image[Joint::right_knee]);
    std::swap(frame.image[Joint::left_ankle], frame.image[Joint::right_ankle]);
  }
  const Solution mended = solution();
  CHECK(clean.mended_swaps == 0);
  CHECK(mended.mended_swaps == 4);
  CHECK(mended.frames[32].feet[left].ankle == clean.frames[32].feet[left].ankle);
}

TEST_CASE_METHOD(Walk, "stray points and lost joints do not disturb the track", "[solver]") {
  for (std::size_t i = 0; i < clip.frames.size(); i += 5) {
    clip.frames[i].image[joint_of(pairs[i % 4], sides[i % 3 % 2])].pixel += Vector2f(150, -200);
  }
  for (Frame& frame : frames(40, 15)) {
    frame.image[Joint::left_ankle] = frame.image[Joint::right_hip] = {};
  }
  CHECK(mean_error(solution(), dance) < clean_error);
  CHECK(solution().unreliable.empty());
}

TEST_CASE("a point held over from an earlier frame is dropped, but a planted foot is not", "[solver]") {
  auto frames = film(walk(1.5F)).frames;
  for (Frame& frame : std::span(frames).subspan(21, 10)) {
    frame.image[Joint::left_hip] = frames[20].image[Joint::left_hip];
  }
  drop_stale_points(frames);
  for (std::size_t i = 0; i < frames.size(); ++i) {
    CHECK(frames[i].image[Joint::left_hip].seen() == (i <= 20 || i > 30));
    CHECK(frames[i].image[Joint::left_ankle].seen());
  }
}

TEST_CASE_METHOD(Walk, "empty frames keep their time, and are bridged and reported", "[solver]") {
  for (const auto empty : {frames(0, 10), frames(40, 15), frames(81, 10)}) {
    std::ranges::for_each(empty, [](Frame& frame) { frame.image = {}; });
  }
  const Solution bridged = solution();
  REQUIRE(bridged.frames.size() == 91);
  CHECK(longest_move(bridged) < 6);
  CHECK(bridged.frames[0].hips == bridged.frames[10].hips);
  CHECK(bridged.frames[80].hips == bridged.frames[90].hips);
  for (const std::size_t frame : {5, 47, 85}) {
    CHECK(doubts(bridged, Doubt::dancer_lost, frame));
  }
  CHECK(bridged.unreliable.size() == 3);
}

TEST_CASE_METHOD(Walk, "with no legs in view the track comes from the body's size", "[solver]") {
  std::ranges::for_each(clip.frames, hide_legs);
  const Solution legless = solution();
  CHECK_FALSE(legless.legs_in_view);
  CHECK(doubts(legless, Doubt::legs_hidden, 45));
  CHECK(mean_error(legless, dance) < 12);
}

TEST_CASE_METHOD(Walk, "legs that a detector made up below the picture are not believed", "[solver]") {
  for (Frame& frame : frames(60, 31)) {
    for (const Joint joint : {Joint::left_knee, Joint::right_knee, Joint::left_ankle, Joint::right_ankle}) {
      frame.image[joint] = {{900, 1200}, 0.4F};
    }
  }
  const Solution partly = solution();
  CHECK(partly.legs_in_view);
  CHECK(doubts(partly, Doubt::legs_hidden, 75));
  CHECK_FALSE(doubts(partly, Doubt::legs_hidden, 30));
  CHECK(mean_error(partly, dance) < 2 * clean_error);
}

TEST_CASE_METHOD(Walk, "a stretch that no body fits is reported", "[solver]") {
  for (std::size_t i = 35; i < 65; ++i) {
    const float stretch = 500 * std::sin(pi * static_cast<float>(i - 35) / 30);
    clip.frames[i].image[Joint::left_knee].pixel.x() += stretch;
  }
  const Solution poor = solution();
  CHECK(doubts(poor, Doubt::poor_fit, 50));
  CHECK_FALSE(doubts(poor, Doubt::poor_fit, 10));
}

TEST_CASE_METHOD(Walk, "a dancer who seems to hover, as when the camera tilts unannounced, is reported", "[solver]") {
  for (std::size_t i = 50; i < clip.frames.size(); ++i) {
    for (auto& point : clip.frames[i].image) {
      point.pixel.y() -= 200 * ease(static_cast<float>(i - 50) / 30);
    }
  }
  CHECK(doubts(solution(), Doubt::poor_fit, 85));
}

TEST_CASE("a 3D pose that does not match the image is set aside", "[solver]") {
  keypoints::Clip clip = film(crouch(), {.pose_source = keypoints::PoseSource::lifted});
  for (Frame& frame : clip.frames) {
    std::ranges::reverse(frame.pose);
  }
  const Solution solution = solved(clip);
  CHECK_FALSE(solution.used_pose);
  CHECK(mean_error(solution, crouch()) < clean_error);
}

TEST_CASE_METHOD(Walk, "a cut does not become a leap, whether or not the film showed it", "[solver]") {
  const keypoints::Clip closer = film(dance, {.fov_degrees = 45, .camera = {1, 1, -4}, .noise = good_detector});
  std::ranges::copy(std::span(closer.frames).subspan(45), frames(45, 46).begin());
  if (GENERATE(false, true)) {
    clip.cuts = {1.5};
  }
  const Solution joined = solution();
  CHECK(longest_move(joined) < 7);
  CHECK(doubts(joined, Doubt::cut, 45));
  CHECK(joined.unreliable.size() == 1);
}

TEST_CASE_METHOD(Walk, "a camera move is reported", "[solver]") {
  clip.camera_moves = {{1, 2}, {50, 60}};
  const Solution moved = solution();
  REQUIRE(moved.unreliable.size() == 1);
  CHECK(moved.unreliable[0].doubt == Doubt::camera_moved);
  CHECK(moved.unreliable[0].first == 30);
  CHECK(moved.unreliable[0].last == 60);
}

}  // namespace sugatami::center
