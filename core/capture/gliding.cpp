#include "capture/gliding.hpp"

#include <algorithm>

#include "keypoints/clean/torso.hpp"

namespace sugatami::capture {
namespace {

using Eigen::Vector2f;

constexpr std::size_t step_frames = 6;  // over which a foot's speed is taken
constexpr std::size_t window_frames = 30;
constexpr float least_glide = 0.025F;      // legs in such a step
constexpr float least_steadiness = 0.85F;  // the length of the steps' sum over the sum of their lengths

/// In legs; 0 if either foot is hidden.
Vector2f slower_step(const keypoints::Frame& from, const keypoints::Frame& to) {
  std::array<Vector2f, 2> steps;
  for (std::size_t side = 0; side < 2; ++side) {
    const keypoints::Joint ankle = on_side(keypoints::Joint::left_ankle, side);
    if (!from.image[ankle].seen() || !to.image[ankle].seen() || !shows_torso(from)) {
      return Vector2f::Zero();
    }
    steps[side] = (to.image[ankle].pixel - from.image[ankle].pixel) / apparent_leg(from);
  }
  return std::ranges::min(steps, {}, [](const Vector2f& step) { return step.norm(); });
}

}  // namespace

std::vector<math::Run> find_gliding(std::span<const keypoints::Frame> frames) {
  std::vector<Vector2f> steps;
  for (std::size_t i = 0; i + step_frames < frames.size(); ++i) {
    steps.push_back(slower_step(frames[i], frames[i + step_frames]));
  }
  std::vector<bool> gliding(frames.size());
  for (std::size_t first = 0; first + window_frames <= steps.size(); ++first) {
    Vector2f sum = Vector2f::Zero();
    float lengths = 0;
    std::size_t rests = 0;
    for (const Vector2f& step : std::span(steps).subspan(first, window_frames)) {
      sum += step;
      lengths += step.norm();
      rests += step.norm() < least_glide ? 1 : 0;
    }
    if (rests < window_frames / 5 && sum.norm() > least_steadiness * lengths) {
      std::fill_n(gliding.begin() + static_cast<std::ptrdiff_t>(first), window_frames + step_frames, true);
    }
  }
  return math::runs_of(gliding, window_frames);
}

}  // namespace sugatami::capture
