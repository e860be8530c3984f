#include "capture/observe.hpp"

#include <Eigen/Geometry>
#include <algorithm>
#include <cmath>

#include "capture/gliding.hpp"
#include "capture/network/network.hpp"
#include "capture/swaps.hpp"

namespace sugatami::capture {
namespace {

using keypoints::Frame;
using math::Run;

constexpr std::size_t frames_a_run = 1000;  // bounds the network's memory, and repeats 8% of its work
constexpr std::size_t run_margin = 10;      // frames around a swap or a glide that it spoils
constexpr float largest_log_scale = 1;
constexpr float surely_planted = 0.5F;

Observation in_image(const Estimate& estimate, const Frame& frame, const Features& features, std::size_t i,
                     const Viewing& viewing) {
  const Crop& crop = features.crops[i];
  const auto project = [&](const Eigen::Vector3f& ray) -> Eigen::Vector2f {
    return viewing.focal_length * ray.head<2>() / std::max(ray.z(), 0.05F);
  };
  const float log_scale = std::clamp(estimate.log_scale.value[0], -largest_log_scale, largest_log_scale);
  Observation observation{.estimate = estimate,
                          .aim = project(crop.axes.col(2)),
                          .leg = crop.size * std::exp(log_scale) * viewing.focal_length / crop.axes(2, 2),
                          .camera_known = viewing.camera_known,
                          .source = viewing.pose_source};
  for (std::size_t l = 0; l < landmarks.size(); ++l) {
    const keypoints::Joint keypoint = landmarks[l].keypoint;
    observation.points[l] = project(crop.ray_through(features.points[i][keypoint] + estimate.corrections[l].value));
    observation.detected[l] = frame.image[keypoint];
    observation.posed[l] = {frame.pose[keypoint].position / features.pose_leg, frame.pose[keypoint].known};
  }
  return observation;
}

/// Calls `take` with each run and its observations, in pieces.
template <class Take>
void observe_runs(std::span<const Frame> frames, const Viewing& viewing, const std::vector<Run>& runs, Take take) {
  const Features features = runs.empty() ? Features{} : make_features(frames, viewing);
  for (const auto [begin, end] : runs) {
    for (std::size_t first = begin; first < end; first += frames_a_run) {
      std::vector<Estimate> estimates(std::min(frames_a_run, end - first));
      estimate(features.values, first, estimates);
      std::vector<Observation> piece;
      for (std::size_t i = first; const Estimate& each : estimates) {
        piece.push_back(in_image(each, frames[i], features, i, viewing));
        ++i;
      }
      take(first, piece);
    }
  }
}

std::vector<Run> widened(std::vector<Run> runs, std::size_t count) {
  for (auto& [first, end] : runs) {
    first -= std::min(first, run_margin);
    end = std::min(end + run_margin, count);
  }
  return runs;
}

bool stays_planted(std::span<const Observation> observations) {
  float sum = 0;
  for (const Observation& observation : observations) {
    sum += std::ranges::max(observation.estimate.planted);
  }
  return sum > surely_planted * static_cast<float>(observations.size());
}

}  // namespace

Observed observe(std::vector<Frame> frames, const Viewing& viewing, const std::optional<std::vector<Run>>& camera_moves,
                 const Progress& progress) {
  const std::size_t count = frames.size();
  Observed observed{.observations = std::vector<Observation>(count)};
  const auto keep = [&](std::size_t first, std::span<const Observation> piece) {
    std::ranges::copy(piece, &observed.observations[first]);
  };
  observe_runs(frames, viewing, {{0, count}}, [&](std::size_t first, std::span<const Observation> piece) {
    keep(first, piece);
    progress.report(static_cast<double>(first + piece.size()) / static_cast<double>(count));
  });

  std::vector<bool> mended(count);
  for (std::size_t i = 0; i < count; ++i) {
    mended[i] = mend_swaps(frames[i], observed.observations[i].estimate);
  }
  observed.mended_swaps = static_cast<std::size_t>(std::ranges::count(mended, true));
  observe_runs(frames, viewing, widened(math::runs_of(mended, 2 * (network_reach + run_margin)), count), keep);

  if (camera_moves) {
    Viewing blind = viewing;
    blind.camera_known = false;
    // If the pose alone says that gliding feet are planted, it is the camera that moves.
    observe_runs(frames, blind, widened(find_gliding(frames), count), [&](std::size_t first, std::span<const Observation> piece) {
      if (stays_planted(piece)) {
        keep(first, piece);
      }
    });
    observe_runs(frames, blind, *camera_moves, keep);
  }
  return observed;
}

}  // namespace sugatami::capture
