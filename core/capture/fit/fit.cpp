#include "capture/fit/fit.hpp"

#include <algorithm>
#include <cstddef>

#include "capture/fit/first_guess.hpp"
#include "capture/fit/minimise.hpp"

namespace sugatami::capture {
namespace {

// The shared parameters are fitted to excerpts, and the bodies are then tracked in windows. So time is linear in the
// frames, and the system's memory is flat.
constexpr std::size_t excerpt_count = 8;
constexpr std::size_t excerpt_frames = 90;
constexpr std::size_t window_frames = 900;
constexpr std::size_t window_overlap = 45;

constexpr float usual_tilt = 0.05F;  // radians

constexpr int calibration_steps = 10;
constexpr int tracking_steps = 3;
constexpr int limb_steps = 2;

float lens_sigma_for(keypoints::PoseSource source, const FitSettings& settings) {
  constexpr float exactly = 1e-5F;
  if (settings.lens_given) {
    return exactly;
  }
  return source == keypoints::PoseSource::mediapipe ? settings.weights.mediapipe_lens : settings.weights.lens;
}

std::vector<Observation> excerpts_of(std::span<const Observation> observations) {
  std::vector<Observation> excerpts;
  for (std::size_t e = 0; e < excerpt_count; ++e) {
    const std::size_t first = e * (observations.size() - excerpt_frames) / (excerpt_count - 1);
    std::ranges::copy(observations.subspan(first, excerpt_frames), std::back_inserter(excerpts));
  }
  return excerpts;
}

State track(Problem problem, State state, const Progress& progress) {
  const std::span<const Observation> all = problem.observations;
  const int steps = problem.freedoms.part == BodyPart::trunk_and_legs ? tracking_steps : limb_steps;
  for (std::size_t first = 0, end = 0; end < all.size(); first = end - window_overlap) {
    progress.report(static_cast<double>(first) / static_cast<double>(all.size()));
    end = std::min(first + window_frames, all.size());
    const std::span frames = std::span(state.frames).subspan(first, end - first);
    problem.observations = all.subspan(first, frames.size());
    problem.holds_first = first > 0;
    std::ranges::copy(minimise(problem, {state.shared, {frames.begin(), frames.end()}}, steps).state.frames,
                      frames.begin());
  }
  return state;
}

}  // namespace

Fit fit(std::span<const Observation> observations, const FitSettings& settings, const Progress& progress) {
  const Shared guess = guess_shared(observations, settings.focal_length);
  Prior prior{guess, lens_sigma_for(observations.front().source, settings)};
  prior.mean.values[tilt] = usual_tilt;
  prior.mean.values[roll] = 0;
  const bool camera_moves = !std::ranges::all_of(observations, &Observation::camera_known);
  const auto problem_of = [&](BodyPart part, bool calibrates) {
    return Problem{.observations = observations,
                   .freedoms = {part, calibrates, camera_moves},
                   .prior = prior,
                   .weights = settings.weights};
  };

  Problem calibration = problem_of(BodyPart::trunk_and_legs, true);
  const bool is_long = observations.size() > excerpt_count * excerpt_frames;
  const std::vector<Observation> excerpts = is_long ? excerpts_of(observations) : std::vector<Observation>();
  if (is_long) {
    calibration.observations = excerpts;
    calibration.stretch = excerpt_frames;
  }
  Minimum calibrated = minimise(calibration, guess_state(calibration.observations, guess), calibration_steps);

  State state = is_long ? track(problem_of(BodyPart::trunk_and_legs, false),
                                guess_state(observations, calibrated.state.shared), progress.part(0.1, 0.8))
                        : std::move(calibrated.state);
  for (const BodyPart part : std::span(body_parts).subspan(1)) {
    state = track(problem_of(part, false), std::move(state), {});
  }
  return {std::move(state), calibrated.lens_sigma < prior.lens_sigma / 2};
}

}  // namespace sugatami::capture
