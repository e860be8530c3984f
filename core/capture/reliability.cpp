#include "capture/reliability.hpp"

#include <algorithm>
#include <cmath>

#include "capture/network/estimate.hpp"
#include "keypoints/clean/torso.hpp"
#include "math/series.hpp"

namespace sugatami::capture {
namespace {

using keypoints::Joint;
using enum skeleton::Human;

// In legs.
constexpr float poor_misfit = 0.09F;
constexpr float hopeless_misfit = 0.22F;
constexpr float fastest_depth = 7;       // a second
constexpr float highest_hover = 0.2F;    // of the lowest joint
constexpr float lowest_standing = 0.7F;  // of the hips

constexpr std::size_t longest_flight = 30;  // frames; any longer, and the camera moved or the floor has steps
constexpr std::size_t longest_slide = 60;   // frames on her feet with neither planted
constexpr std::size_t briefest_span = 8;    // frames; anything shorter is bridged well
constexpr float least_share_in_view = 0.1F;

/// The mean distance from each keypoint to its fitted joint, or to that joint's twin if the sides were swapped.
float misfit(const skeleton::HumanPose& world, const View& view, const keypoints::Frame& frame) {
  const auto seen = [&](skeleton::Human joint) -> Eigen::Vector3f {
    return view.rotation.inverse() * (world[joint].position - view.position);
  };
  float sum = 0;
  float weight = 0;
  for (std::size_t l = 0; l < landmarks.size(); ++l) {
    const auto& [point, confidence] = frame.image[landmarks[l].keypoint];
    const auto distance = [&](std::size_t to) {
      return (seen(landmarks[to].joint).hnormalized() - point / view.focal_length).norm();
    };
    sum += confidence * std::min(distance(l), distance(l ^ 1U));
    weight += confidence;
  }
  return sum / weight * std::abs(seen(pelvis).z());
}

bool is_on_feet(const skeleton::HumanPose& world) {
  const float hips = world[pelvis].position.y();
  return hips > lowest_standing && std::min(world[left_ankle].position.y(), world[right_ankle].position.y()) < hips / 2;
}

}  // namespace

Reliability::Reliability(std::size_t frame_count) {
  flags_.fill(std::vector<bool>(frame_count));
  frames_with(Reason::dancer_lost).flip();
}

void Reliability::add_shot(std::span<const Sample> samples, const skeleton::Proportions& proportions,
                           std::span<const keypoints::Frame> frames, std::size_t first) {
  const skeleton::HumanSkeleton human = make_human(proportions);
  std::vector<bool> aloft(samples.size());
  std::vector<bool> sliding(samples.size());
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const skeleton::HumanPose world = in_world(human, samples[i].pose);
    const bool seen = shows_torso(frames[i]);
    const bool legs = seen && shows_legs(frames[i]);
    const float error = seen ? misfit(world, samples[i].view, frames[i]) : 0;
    const float away = world[pelvis].position.z() - samples[i - std::min<std::size_t>(i, 1)].pose[pelvis].position.z();
    aloft[i] = legs && std::ranges::all_of(world, [](const auto& joint) { return joint.position.y() > highest_hover; });
    sliding[i] = legs && is_on_feet(world) && std::ranges::none_of(samples[i].contacts, &Contact::any);
    frames_with(Reason::dancer_lost)[first + i] = !seen;
    frames_with(Reason::legs_hidden)[first + i] = seen && !legs;
    frames_with(Reason::poor_fit)[first + i] =
        error > poor_misfit || std::abs(away) * frames_per_second > fastest_depth;
    seen_ += seen ? 1 : 0;
    with_legs_ += legs ? 1 : 0;
    unexplained_ += error < hopeless_misfit ? 0 : 1;
    for (std::size_t j = 0; j < keypoints::joint_count; ++j) {
      sightings_[j] += frames[i].image[j].seen() ? 1 : 0;
    }
  }
  const auto add_long_runs = [&](Reason reason, const std::vector<bool>& flags, std::size_t longest) {
    for (const math::Run run : math::runs_of(flags, 1)) {
      if (run.size() > longest) {
        std::fill_n(frames_with(reason).begin() + static_cast<std::ptrdiff_t>(first + run.first), run.size(), true);
      }
    }
  };
  add_long_runs(Reason::poor_fit, aloft, longest_flight);
  add_long_runs(Reason::feet_slide, sliding, longest_slide);
}

void Reliability::add(Reason reason, double from_seconds, double to_seconds) {
  std::vector<bool>& flags = frames_with(reason);
  const double first = std::max(std::round(from_seconds * frames_per_second), 0.0);
  const double end = std::min(std::round(to_seconds * frames_per_second) + 1, static_cast<double>(flags.size()));
  if (first < end) {
    std::fill(flags.begin() + std::lround(first), flags.begin() + std::lround(end), true);
  }
}

InView Reliability::in_view() const {
  const auto enough = [&](std::size_t count) {
    return static_cast<float>(count) > least_share_in_view * static_cast<float>(seen_);
  };
  return {.head = enough(sightings_[Joint::nose] + sightings_[Joint::left_ear] + sightings_[Joint::right_ear]),
          .arms = {enough(sightings_[Joint::left_elbow] + sightings_[Joint::left_wrist]),
                   enough(sightings_[Joint::right_elbow] + sightings_[Joint::right_wrist])},
          .legs = enough(with_legs_)};
}

std::vector<UnreliableSpan> Reliability::spans() const {
  std::vector<UnreliableSpan> spans;
  for (std::size_t kind = 0; kind < flags_.size(); ++kind) {
    const auto reason = static_cast<Reason>(kind);
    const bool always_matters = reason == Reason::cut || reason == Reason::camera_moved;
    for (const math::Run run : math::runs_of(flags_[kind], briefest_span)) {
      if (always_matters || run.size() >= briefest_span) {
        const auto place = std::ranges::upper_bound(spans, run.first, {}, &UnreliableSpan::first);
        spans.insert(place, {.first = run.first, .last = run.end - 1, .reason = reason});
      }
    }
  }
  return spans;
}

}  // namespace sugatami::capture
