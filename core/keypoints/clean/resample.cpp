#include "keypoints/clean/resample.hpp"

#include <algorithm>
#include <cmath>

#include "math/series.hpp"

namespace sugatami::keypoints {
namespace {

constexpr double longest_step = 0.25;  // seconds; frames further apart have a gap between them

double usual_step(std::span<const Frame> frames) {
  std::vector<float> steps;
  for (std::size_t i = 1; i < frames.size(); ++i) {
    steps.push_back(static_cast<float>(std::min(frames[i].seconds - frames[i - 1].seconds, longest_step)));
  }
  return math::median(std::move(steps));
}

/// The mean under a triangular window, which is linear interpolation when `reach` is the frames' own step.
Frame mean_around(std::span<const Frame> near, double seconds, double reach) {
  Frame mean{.seconds = seconds};
  PerJoint<float> pose_weights{};
  float total = 0;
  for (const Frame& frame : near) {
    const auto weight = static_cast<float>(1 - std::abs(frame.seconds - seconds) / reach);
    total += weight;
    for (std::size_t j = 0; j < joint_count; ++j) {
      mean.image[j].pixel += weight * frame.image[j].confidence * frame.image[j].pixel;
      mean.image[j].confidence += weight * frame.image[j].confidence;
      if (frame.pose[j].known) {
        mean.pose[j].position += weight * frame.pose[j].position;
        pose_weights[j] += weight;
      }
    }
  }
  constexpr float least_weight = 1e-3F;
  for (std::size_t j = 0; j < joint_count; ++j) {
    auto& [pixel, confidence] = mean.image[j];
    mean.image[j] = confidence > least_weight ? ImagePoint{pixel / confidence, confidence / total} : ImagePoint{};
    if (pose_weights[j] > least_weight) {
      mean.pose[j] = {.position = mean.pose[j].position / pose_weights[j], .known = true};
    }
  }
  return mean;
}

}  // namespace

std::vector<Frame> resample(std::span<const Frame> frames, double start, double step, std::size_t count) {
  const double reach = std::max(step, usual_step(frames));
  std::vector<Frame> even;
  even.reserve(count);
  auto first = frames.begin();
  for (std::size_t i = 0; i < count; ++i) {
    const double seconds = start + step * static_cast<double>(i);
    first = std::find_if(first, frames.end(), [&](const Frame& frame) { return frame.seconds > seconds - reach; });
    const auto end =
        std::find_if(first, frames.end(), [&](const Frame& frame) { return frame.seconds >= seconds + reach; });
    even.push_back(mean_around({first, end}, seconds, reach));
  }
  return even;
}

}  // namespace sugatami::keypoints
