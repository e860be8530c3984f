// Compares a solution with the dance that was filmed. Results are in centimetres.
#pragma once

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <vector>

#include "center/solver/solve.hpp"
#include "support/film.hpp"

namespace sugatami::center {

inline constexpr float centimetres = 100 * testing::leg_metres;  // in a leg
inline constexpr float poor_detector = 0.02F;
inline constexpr float good_detector = 0.008F;

inline Solution solved(const keypoints::Clip& clip, const SolveSettings& settings = {}) {
  auto solution = solve(clip, settings);
  REQUIRE(solution);
  return *std::move(solution);
}

inline testing::Posture truth_at(const testing::Dance& dance, std::size_t frame) {
  return dance.at(static_cast<double>(frame) / frames_per_second);
}

/// The hips' error in each frame. The origin is free in x and z.
inline Eigen::Matrix3Xf hip_errors(const Solution& solution, const testing::Dance& dance) {
  Eigen::Matrix3Xf errors(3, solution.frames.size());
  for (Eigen::Index i = 0; i < errors.cols(); ++i) {
    errors.col(i) = centimetres * (solution.frames[i].hips - truth_at(dance, i).hips);
  }
  const Eigen::Vector3f origin = errors.rowwise().mean().cwiseProduct(Eigen::Vector3f(1, 0, 1));
  return errors.colwise() - origin;
}

inline float mean_error(const Solution& solution, const testing::Dance& dance) {
  return hip_errors(solution, dance).colwise().norm().mean();
}

/// The furthest that the hips move from one frame to the next.
inline float longest_move(const Solution& solution) {
  float longest = 0;
  for (std::size_t i = 1; i < solution.frames.size(); ++i) {
    longest = std::max(longest, centimetres * (solution.frames[i].hips - solution.frames[i - 1].hips).norm());
  }
  return longest;
}

inline bool doubts(const Solution& solution, Doubt doubt, std::size_t frame) {
  return std::ranges::any_of(solution.unreliable, [&](const UnreliableSpan& span) {
    return span.doubt == doubt && span.first <= frame && frame <= span.last;
  });
}

}  // namespace sugatami::center
