#include <catch2/generators/catch_generators.hpp>
#include <span>

#include "capture/captured.hpp"
#include "capture/swaps.hpp"
#include "keypoints/clean/strays.hpp"
#include "math/series.hpp"

namespace sugatami::capture {
namespace {

using namespace testing;
using Eigen::Vector2f;
using keypoints::Frame;
using keypoints::Joint;

constexpr float clean_error = 4;  // cm: what the walk below is solved to without faults

struct Walk {
  simulation::Motion motion = simulation::walk({.heading = 0.9F});
  keypoints::Clip clip = detected(motion);

  std::span<Frame> frames(std::size_t first, std::size_t count) { return std::span(clip.frames).subspan(first, count); }
  Performance performance() const { return captured(clip, {.fov_degrees = 64}); }
};

}  // namespace

TEST_CASE_METHOD(Walk, "swapped legs are exchanged back", "[capture]") {
  const float clean_pose = score_of(performance(), motion).pose;
  for (Frame& frame : frames(31, 5)) {
    exchange_sides(frame, Part::legs);
  }
  const Performance mended = performance();
  CHECK((mended.mended_swaps > 0 && mended.mended_swaps <= 5));
  CHECK(score_of(mended, motion).pose < clean_pose + 0.3F);
  CHECK(score_of(mended, motion).travel < clean_error);
}

TEST_CASE_METHOD(Walk, "stray points and lost joints do not disturb the track", "[capture]") {
  for (std::size_t i = 0; i < clip.frames.size(); i += 5) {
    clip.frames[i].image[std::to_underlying(Joint::left_shoulder) + i % 12].pixel += Vector2f(150, -200);
  }
  for (Frame& frame : frames(40, 15)) {
    frame.image[Joint::left_ankle] = frame.image[Joint::right_hip] = {};
  }
  const Performance disturbed = performance();
  CHECK(score_of(disturbed, motion).travel < clean_error);
  CHECK(disturbed.unreliable.empty());
}

TEST_CASE("a point held over from an earlier frame is dropped, but a planted foot is not", "[capture]") {
  auto frames = simulation::film(simulation::walk({.heading = 1.5F})).frames;
  for (Frame& frame : std::span(frames).subspan(21, 10)) {
    frame.image[Joint::left_hip] = frames[20].image[Joint::left_hip];
  }
  keypoints::drop_stale_points(frames);
  for (std::size_t i = 0; i < frames.size(); ++i) {
    CHECK(frames[i].image[Joint::left_hip].seen() == (i <= 20 || i > 30));
    CHECK(frames[i].image[Joint::left_ankle].seen());
  }
}

TEST_CASE_METHOD(Walk, "empty frames keep their time, and are bridged and reported", "[capture]") {
  for (const auto empty : {frames(0, 10), frames(40, 12), frames(80, 10)}) {
    std::ranges::for_each(empty, [](Frame& frame) { frame.image = {}; });
  }
  const Performance bridged = performance();
  REQUIRE(bridged.samples.size() == 90);
  CHECK(longest_move(bridged) < 6);
  CHECK(hips_at(bridged, 0) == hips_at(bridged, 10));
  CHECK(hips_at(bridged, 79) == hips_at(bridged, 89));
  for (const std::size_t frame : {5, 47, 85}) {
    CHECK(is_flagged(bridged, Reason::dancer_lost, frame));
  }
  CHECK(bridged.unreliable.size() == 3);
}

TEST_CASE_METHOD(Walk, "junk that was detected before the dancer does not move her", "[capture]") {
  const Frame junk = detected(holding(simulation::crouching(0.5F)), {.position = {1, 2.4F, -3}}).frames.back();
  for (std::size_t i = 0; i < 36; ++i) {
    clip.frames[i].image = i % 12 < 3 && i < 24 ? junk.image : decltype(junk.image){};
  }
  const Performance found = performance();
  CHECK(std::abs(hips_at(found, 0).y()) < 8);
  CHECK(hips_at(found, 0) == hips_at(found, 36));
  CHECK(found.unreliable.size() == 1);
}

TEST_CASE_METHOD(Walk, "with no legs in view the track comes from the body's size, and the legs stand", "[capture]") {
  simulation::leave_out(clip, Joint::left_knee, Joint::right_toe);
  const Performance legless = performance();
  CHECK_FALSE(legless.in_view.legs);
  CHECK(is_flagged(legless, Reason::legs_hidden, 45));
  CHECK(score_of(legless, motion).travel < 12);
  const skeleton::HumanPose world = simulation::motion_of(legless.samples, legless.proportions)[45];
  CHECK((world[skeleton::Human::left_hip].position - world[skeleton::Human::left_ankle].position).y() > 0.999F);
}

TEST_CASE_METHOD(Walk, "an arm and a head that are never seen rest, and are reported", "[capture]") {
  for (const Joint joint : {Joint::left_elbow, Joint::left_wrist, Joint::nose, Joint::left_ear, Joint::right_ear}) {
    simulation::leave_out(clip, joint, joint);
  }
  const Performance partial = performance();
  CHECK(partial.in_view.arms == std::array{false, true});
  CHECK_FALSE(partial.in_view.head);
  const skeleton::HumanPose world = simulation::motion_of(partial.samples, partial.proportions)[45];
  CHECK(
      (world[skeleton::Human::left_shoulder].position - world[skeleton::Human::left_wrist].position).normalized().y() >
      0.9F);
}

TEST_CASE_METHOD(Walk, "legs that a detector made up below the picture are not believed", "[capture]") {
  for (Frame& frame : frames(60, 30)) {
    for (const Joint joint : {Joint::left_knee, Joint::right_knee, Joint::left_ankle, Joint::right_ankle}) {
      frame.image[joint] = {{900, 1200}, 0.4F};
    }
  }
  const Performance partly = performance();
  CHECK(partly.in_view.legs);
  CHECK(is_flagged(partly, Reason::legs_hidden, 75));
  CHECK_FALSE(is_flagged(partly, Reason::legs_hidden, 30));
  CHECK(score_of(partly, motion).travel < 2 * clean_error);
}

TEST_CASE_METHOD(Walk, "a stretch that no body fits is reported", "[capture]") {
  for (std::size_t i = 35; i < 65; ++i) {
    const float stretch = 500 * std::sin(math::pi * static_cast<float>(i - 35) / 30);
    clip.frames[i].image[Joint::left_knee].pixel.x() += stretch;
    clip.frames[i].image[Joint::right_elbow].pixel.x() -= stretch;
  }
  const Performance poor = performance();
  CHECK(is_flagged(poor, Reason::poor_fit, 50));
  CHECK_FALSE(is_flagged(poor, Reason::poor_fit, 10));
}

TEST_CASE("a 3D pose that does not match the image is set aside", "[capture]") {
  const simulation::Motion crouch = holding(simulation::crouching(0.4F), 0.2F);
  keypoints::Clip clip = detected(crouch, {}, true);
  for (Frame& frame : clip.frames) {
    std::ranges::reverse(std::span(frame.pose).first(std::to_underlying(Joint::left_heel)));
  }
  const Performance performance = captured(clip);
  CHECK_FALSE(performance.used_pose);
  CHECK(score_of(performance, crouch).travel < 2 * clean_error);
}

TEST_CASE_METHOD(Walk, "a cut does not become a leap, whether or not the film showed it", "[capture]") {
  const keypoints::Clip closer = detected(motion, {.fov_degrees = 45, .position = {1, 1.1F, -4}});
  std::ranges::copy(std::span(closer.frames).subspan(45), frames(45, 45).begin());
  if (GENERATE(false, true)) {
    clip.cuts = {1.5};
  }
  const Performance joined = performance();
  CHECK(longest_move(joined) < 7);
  CHECK(is_flagged(joined, Reason::cut, 45));
  CHECK(joined.unreliable.size() == 1);
}

}  // namespace sugatami::capture
