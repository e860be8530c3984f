#include "capture/observe.hpp"

#include <Eigen/Geometry>
#include <algorithm>
#include <cmath>

#include "capture/gliding.hpp"
#include "capture/network/network.hpp"
#include "capture/network/second_opinion.hpp"
#include "capture/performance.hpp"
#include "capture/swaps.hpp"

namespace sugatami::capture {
namespace {

using keypoints::Frame;
using math::Run;

constexpr std::size_t frames_a_run = 1000;  // bounds the network's memory, and repeats 8% of its work
constexpr std::size_t run_margin = 10;      // frames around a glide, in which the camera gathers speed
constexpr float largest_log_scale = 1;
constexpr float surely_planted = 0.5F;
constexpr float lowest_stance = 0.45F;     // legs from the floor to the hips
constexpr float least_unexplained = 0.4F;  // legs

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

std::vector<Run> widened(std::vector<Run> runs, std::size_t count) {
  for (auto& [first, end] : runs) {
    first -= std::min(first, run_margin);
    end = std::min(end + run_margin, count);
  }
  return runs;
}

/// Whether the dancer stays on her feet, and goes much further in the picture than her steps take her. The
/// observations were made from the pose alone.
bool is_camera_move(std::span<const Observation> observations, float focal_length) {
  const auto place = [&](const Observation& seen) -> Eigen::Vector3f {
    return Eigen::Vector3f(seen.aim.x(), seen.aim.y(), focal_length) / seen.leg;
  };
  Eigen::Vector3f stepped = Eigen::Vector3f::Zero();
  float planted = 0;
  for (const Observation& seen : observations) {
    const Estimate& estimate = seen.estimate;
    const Eigen::Vector3f speed(estimate.speed_across.value.x(), estimate.speed_across.value.y(),
                                estimate.speed_away.value[0]);
    stepped += axes_along(place(seen)) * speed / frames_per_second;
    planted += estimate.heights[0].value[0] > lowest_stance ? std::ranges::max(estimate.planted) : 0;
  }
  const Eigen::Vector3f unexplained = place(observations.back()) - place(observations.front()) - stepped;
  return planted > surely_planted * static_cast<float>(observations.size()) &&
         unexplained.norm() > least_unexplained + stepped.norm();
}

/// Observes again where the camera moves, without showing the network how the dancer moves in the picture.
void allow_for_camera(std::span<Observation> observations, std::span<const Frame> frames, Viewing viewing,
                      const std::vector<Run>& known_moves) {
  const std::vector<Run> glides = widened(find_gliding(frames), frames.size());
  if (glides.empty() && known_moves.empty()) {
    return;
  }
  viewing.camera_known = false;
  const Features features = make_features(frames, viewing);
  for (const Run glide : glides) {
    std::vector<Observation> blind;
    estimate_runs(features, {glide}, {}, [&](std::size_t i, const Estimate& estimate) {
      blind.push_back(in_image(estimate, frames[i], features, i, viewing));
    });
    if (is_camera_move(blind, viewing.focal_length)) {
      std::ranges::copy(blind, &observations[glide.first]);
    }
  }
  estimate_runs(features, known_moves, {}, [&](std::size_t i, const Estimate& estimate) {
    observations[i] = in_image(estimate, frames[i], features, i, viewing);
  });
}

/// Looks at the mirror image, and mends the swaps that it shows. Gives each frame's estimate, if it needed no mending.
std::vector<std::optional<Estimate>> look_in_mirror(std::span<Frame> frames, Viewing viewing,
                                                    const Progress& progress) {
  // MediaPipe's depth misleads about as often as it helps, so only one of the two looks has it.
  if (viewing.pose_source == keypoints::PoseSource::mediapipe) {
    viewing.pose_source = keypoints::PoseSource::none;
  }
  const auto reflect = [&] { std::ranges::transform(frames, frames.begin(), mirrored); };
  reflect();
  const Features features = make_features(frames, viewing);
  reflect();
  std::vector<std::optional<Estimate>> estimates(frames.size());
  estimate_runs(features, {{0, frames.size()}}, progress, [&](std::size_t i, const Estimate& estimate) {
    estimates[i] = mend_swaps(frames[i], estimate) ? std::nullopt : std::optional(estimate);
  });
  return estimates;
}

}  // namespace

Observed observe(std::vector<Frame> frames, const Viewing& viewing, const std::optional<std::vector<Run>>& camera_moves,
                 const Progress& progress) {
  const std::vector<std::optional<Estimate>> of_mirror = look_in_mirror(frames, viewing, progress.part(0, 0.5));
  Observed observed{.mended_swaps = static_cast<std::size_t>(std::ranges::count_if(of_mirror, std::logical_not()))};
  observed.observations.reserve(frames.size());
  const Features features = make_features(frames, viewing);
  estimate_runs(features, {{0, frames.size()}}, progress.part(0.5, 1), [&](std::size_t i, const Estimate& estimate) {
    observed.observations.push_back(in_image(of_mirror[i] ? with_second_opinion(estimate, *of_mirror[i]) : estimate,
                                             frames[i], features, i, viewing));
  });
  if (camera_moves) {
    allow_for_camera(observed.observations, frames, viewing, *camera_moves);
  }
  return observed;
}

}  // namespace sugatami::capture
