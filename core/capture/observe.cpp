#include "capture/observe.hpp"

#include <Eigen/Geometry>
#include <algorithm>
#include <cmath>
#include <functional>

#include "capture/gliding.hpp"
#include "capture/network/network.hpp"
#include "capture/network/second_opinion.hpp"
#include "capture/swaps.hpp"
#include "math/series.hpp"

namespace sugatami::capture {
namespace {

using keypoints::Frame;
using math::Run;

constexpr std::size_t frames_a_run = 1000;  // bounds the network's memory, and repeats 8% of its work
constexpr std::size_t briefest_rest = 30;   // frames between two moves of the camera
constexpr float largest_log_scale = 1;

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

/// Calls `take` with each frame of the runs and its estimate.
template <class Take>
void estimate_runs(const Features& features, const std::vector<Run>& runs, const Progress& progress, Take take) {
  for (const auto [begin, end] : runs) {
    for (std::size_t first = begin; first < end; first += frames_a_run) {
      progress.report(static_cast<double>(first) / static_cast<double>(features.crops.size()));
      std::vector<Estimate> estimates(std::min(frames_a_run, end - first));
      estimate(features.values, first, estimates);
      for (std::size_t i = 0; i < estimates.size(); ++i) {
        take(first + i, estimates[i]);
      }
    }
  }
}

/// Observes again where the camera moves, without showing the network how the dancer moves in the picture.
void allow_for_camera(std::span<Observation> observations, std::span<const Frame> frames, Viewing viewing,
                      const std::vector<Run>& moves) {
  if (moves.empty()) {
    return;
  }
  viewing.camera_known = false;
  const Features features = make_features(frames, viewing);
  estimate_runs(features, moves, {}, [&](std::size_t i, const Estimate& estimate) {
    observations[i] = in_image(estimate, frames[i], features, i, viewing);
  });
}

/// Looks at the pose alone in the mirror image, and mends the swaps that it shows. Gives each frame's estimate, if it
/// needed no mending.
std::vector<std::optional<Estimate>> look_in_mirror(std::span<Frame> frames, Viewing viewing,
                                                    const Progress& progress) {
  // MediaPipe's depth misleads about as often as it helps, so only one of the two looks has it.
  if (viewing.pose_source == keypoints::PoseSource::mediapipe) {
    viewing.pose_source = keypoints::PoseSource::none;
  }
  viewing.camera_known = false;
  const auto reflect = [&] { std::ranges::for_each(frames, [](Frame& frame) { frame = mirrored(frame); }); };
  reflect();
  const Features features = make_features(frames, viewing);
  reflect();
  std::vector<std::optional<Estimate>> estimates(frames.size());
  estimate_runs(features, {{0, frames.size()}}, progress, [&](std::size_t i, const Estimate& estimate) {
    estimates[i] = mend_swaps(frames[i], estimate) ? std::nullopt : std::optional(mirrored(estimate));
  });
  return estimates;
}

}  // namespace

Observed observe(std::vector<Frame> frames, const Viewing& viewing,
                 const std::optional<std::vector<bool>>& camera_moves, const Progress& progress) {
  const std::vector<std::optional<Estimate>> of_mirror = look_in_mirror(frames, viewing, progress.part(0, 0.5));
  Observed observed{.mended_swaps = static_cast<std::size_t>(std::ranges::count_if(of_mirror, std::logical_not()))};
  observed.observations.reserve(frames.size());
  const Features features = make_features(frames, viewing);
  estimate_runs(features, {{0, frames.size()}}, progress.part(0.5, 1), [&](std::size_t i, const Estimate& estimate) {
    observed.observations.push_back(in_image(of_mirror[i] ? with_second_opinion(estimate, *of_mirror[i]) : estimate,
                                             frames[i], features, i, viewing));
  });
  if (camera_moves) {
    std::vector<bool> moving = find_gliding(observed.observations, of_mirror);
    std::ranges::transform(moving, *camera_moves, moving.begin(), std::logical_or());
    allow_for_camera(observed.observations, frames, viewing, math::runs_of(moving, briefest_rest));
  }
  return observed;
}

}  // namespace sugatami::capture
