#include "capture/observe.hpp"

#include <Eigen/Geometry>
#include <algorithm>
#include <cmath>

#include "capture/network/network.hpp"
#include "capture/swaps.hpp"
#include "math/series.hpp"

namespace sugatami::capture {
namespace {

constexpr std::size_t frames_a_run = 1000;  // bounds the network's memory, and repeats 8% of its work
constexpr std::size_t swap_reach = 10;      // frames around a swap whose estimates it spoils
constexpr float largest_log_scale = 1;

void estimate_each(const Features& features, const std::vector<math::Run>& runs, std::span<Estimate> estimates,
                   const Progress& progress) {
  for (const auto [begin, end] : runs) {
    for (std::size_t first = begin; first < end; first += frames_a_run) {
      progress.report(static_cast<double>(first) / static_cast<double>(estimates.size()));
      estimate(features.values, first, estimates.subspan(first, std::min(frames_a_run, end - first)));
    }
  }
}

std::vector<math::Run> runs_around(const std::vector<bool>& flags) {
  std::vector<math::Run> runs = math::runs_of(flags, 2 * (network_reach + swap_reach));
  for (auto& [first, end] : runs) {
    first -= std::min(first, swap_reach);
    end = std::min(end + swap_reach, flags.size());
  }
  return runs;
}

Observation in_image(const Estimate& estimate, const Crop& crop, const keypoints::PerJoint<Eigen::Vector2f>& points,
                     float focal_length) {
  const auto project = [&](const Eigen::Vector3f& ray) -> Eigen::Vector2f {
    return focal_length * ray.head<2>() / std::max(ray.z(), 0.05F);
  };
  const float log_scale = std::clamp(estimate.log_scale.value[0], -largest_log_scale, largest_log_scale);
  Observation observation{.estimate = estimate,
                          .aim = project(crop.axes.col(2)),
                          .leg = crop.size * std::exp(log_scale) * focal_length / crop.axes(2, 2)};
  for (std::size_t l = 0; l < landmarks.size(); ++l) {
    observation.points[l] = project(crop.ray_through(points[landmarks[l].keypoint] + estimate.corrections[l].value));
  }
  return observation;
}

}  // namespace

Observed observe(std::vector<keypoints::Frame> frames, const Viewing& viewing, const Progress& progress) {
  Features features = make_features(frames, viewing);
  std::vector<Estimate> estimates(frames.size());
  estimate_each(features, {{0, frames.size()}}, estimates, progress.part(0, 0.8));
  const std::vector<bool> mended = mend_swaps(frames, estimates);
  Observed observed{.mended_swaps = static_cast<std::size_t>(std::ranges::count(mended, true))};
  const std::vector<math::Run> runs = runs_around(mended);
  const Features again = runs.empty() ? Features{} : make_features(frames, viewing);
  estimate_each(again, runs, estimates, progress.part(0.8, 1));
  observed.observations.reserve(frames.size());
  auto run = runs.begin();
  for (std::size_t i = 0; i < frames.size(); ++i) {
    run += run != runs.end() && i == run->end ? 1 : 0;
    const Features& shown = run != runs.end() && i >= run->first ? again : features;
    observed.observations.push_back(in_image(estimates[i], shown.crops[i], shown.points[i], viewing.focal_length));
  }
  return observed;
}

}  // namespace sugatami::capture
