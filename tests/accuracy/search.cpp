#include "accuracy/search.hpp"

#include <cmath>
#include <cstdio>
#include <print>

#include "capture/fit/fit.hpp"
#include "capture/image_space.hpp"
#include "capture/staging.hpp"
#include "simulation/score.hpp"

namespace sugatami::accuracy {
namespace {

using capture::Weights;

constexpr float first_ratio = 2;
constexpr float least_gain = 0.001F;  // of the badness; less is noise

/// A case after the network, which no weight changes.
struct Trial {
  const simulation::Motion* truth;
  capture::FitSettings settings;
  std::vector<capture::Observation> observations;
  float share;
};

std::vector<Trial> observe_all(std::span<const Suite> suites) {
  std::vector<Trial> trials;
  for (const auto& [name, cases, lens_given] : suites) {
    for (const auto& [unused, motion, camera, clip] : cases) {
      const float focal_length = capture::focal_length_of(lens_given ? camera.fov_degrees : capture::usual_fov_degrees);
      const auto frames = capture::clean_samples(capture::in_image_space(clip, camera.image_size), 0, motion.size());
      // The real detector is what users have, so it counts as much as all the simulated ones.
      const float share =
          clip.pose_source == keypoints::PoseSource::mediapipe ? static_cast<float>(suites.size() - 1) : 1;
      trials.push_back({&motion,
                        {focal_length, lens_given},
                        capture::observe(frames, {focal_length, clip.pose_source}).observations,
                        share / static_cast<float>(cases.size())});
    }
  }
  return trials;
}

/// A degree of pose counts as a cm of travel. Shake counts only where it would show.
float badness(std::span<const Trial> trials, const Weights& weights) {
  float sum = 0;
  float shares = 0;
  for (const Trial& trial : trials) {
    capture::FitSettings settings = trial.settings;
    settings.weights = weights;
    const capture::State state = fit(trial.observations, settings).state;
    const simulation::Score score = simulation::score(
        simulation::motion_of(on_stage(state, trial.observations), state.shared.proportions()), *trial.truth);
    sum += trial.share * (score.pose + 10 * std::log1p(score.travel / 10) + 0.1F * (score.feet + score.slide) +
                          std::log(std::max(score.shake, 1.F)) + std::log(std::max(score.hips_shake, 1.F)));
    shares += trial.share;
  }
  return sum / shares;
}

}  // namespace

void search(std::span<const Suite> suites, int rounds) {
  const std::vector<Trial> trials = observe_all(suites);
  Weights weights;
  const std::vector<std::pair<const char*, float*>> knobs{
      {"detected_point", &weights.detected_point},
      {"mediapipe_point", &weights.mediapipe_point},
      {"lifted.value", &weights.lifted.value},
      {"lifted.change", &weights.lifted.change},
      {"lifted_depth", &weights.lifted_depth},
      {"mediapipe_lens", &weights.mediapipe_lens},
      {"lens_reach", &weights.lens_reach},
      {"scale_error", &weights.scale_error},
      {"direction_depth", &weights.direction_depth},
      {"tilt", &weights.tilt},
      {"speed_away", &weights.speed_away},
      {"stillness", &weights.stillness},
      {"lens", &weights.lens},
      {"scale.value", &weights.scale.value},
      {"scale.change", &weights.scale.change},
      {"reprojection.value", &weights.reprojection.value},
      {"reprojection.change", &weights.reprojection.change},
      {"direction.value", &weights.direction.value},
      {"direction.change", &weights.direction.change},
      {"height.value", &weights.height.value},
      {"height.change", &weights.height.change},
      {"gravity", &weights.gravity},
      {"speed_across", &weights.speed_across},
      {"floor", &weights.floor},
      {"roll", &weights.roll},
      {"proportion", &weights.proportion},
      {"loss_width", &weights.loss_width},
  };
  float best = badness(trials, weights);
  for (int round = 0; round < rounds; ++round) {
    const float step = std::pow(first_ratio, 1 / static_cast<float>(round + 1));
    for (const auto& [name, value] : knobs) {
      const auto improves = [&](float ratio) {
        *value *= ratio;
        const float tried = badness(trials, weights);
        const bool better = tried < (1 - least_gain) * best;
        *value /= better ? 1 : ratio;
        best = better ? tried : best;
        return better;
      };
      const float start = *value;
      while (improves(step)) {
      }
      for (const bool rose = *value != start; !rose && improves(1 / step);) {
      }
      std::println("{:20} {:<10.3g} {:.3f}", name, *value, best);
      std::fflush(stdout);
    }
  }
}

}  // namespace sugatami::accuracy
