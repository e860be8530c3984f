// Captures generated clips, and measures the results.
#pragma once

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "capture/capture.hpp"
#include "simulation/detector.hpp"
#include "simulation/gait.hpp"
#include "simulation/moves.hpp"
#include "simulation/score.hpp"

namespace sugatami::testing {

inline constexpr float leg_cm = 82;

inline simulation::Motion standing(float seconds = 1) {
  return simulation::perform(std::to_array<simulation::Key>({{}, {.seconds = seconds}}));
}

/// Goes from standing to a posture and holds it.
inline simulation::Motion holding(const simulation::Posture& posture, float seconds = 1) {
  return simulation::perform(std::to_array<simulation::Key>({{}, {.seconds = 0.4F}, {posture, 1}, {posture, seconds}}));
}

/// COCO's points from a good detector, with a 3D pose that leans if one is wanted.
inline keypoints::Clip detected(const simulation::Motion& motion, const simulation::Camera& camera = {},
                                bool with_pose = false) {
  using keypoints::Joint;
  simulation::Random random(1);
  keypoints::Clip clip = film(motion, camera);
  add_noise(clip, random, 0.005F);
  distort_pose(clip, random, 0.03F, 0.1F, 0.3F);
  if (!with_pose) {
    simulation::drop_pose(clip);
  }
  simulation::leave_out(clip, Joint::left_heel, Joint::right_toe);
  simulation::leave_out(clip, Joint::left_thumb, Joint::right_pinky);
  return clip;
}

inline capture::Performance captured(const keypoints::Clip& clip, const capture::Settings& settings = {}) {
  auto performance = capture::capture(clip, settings);
  REQUIRE(performance);
  return std::move(*performance);
}

inline simulation::Score score_of(const capture::Performance& performance, const simulation::Motion& truth) {
  return simulation::score(simulation::motion_of(performance.samples, performance.proportions), truth);
}

/// In cm from standing at the origin.
inline Eigen::Vector3f hips_at(const capture::Performance& performance, std::size_t frame) {
  return leg_cm * performance.samples.at(frame).pose[skeleton::Human::pelvis].position;
}

/// The furthest that the hips go in one frame, in cm.
inline float longest_move(const capture::Performance& performance) {
  float longest = 0;
  for (std::size_t i = 1; i < performance.samples.size(); ++i) {
    longest = std::max(longest, (hips_at(performance, i) - hips_at(performance, i - 1)).norm());
  }
  return longest;
}

inline bool is_flagged(const capture::Performance& performance, capture::Reason reason, std::size_t frame) {
  return std::ranges::any_of(performance.unreliable, [&](const capture::UnreliableSpan& span) {
    return span.reason == reason && span.first <= frame && frame <= span.last;
  });
}

}  // namespace sugatami::testing
