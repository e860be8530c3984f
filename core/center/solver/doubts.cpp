#include "center/solver/doubts.hpp"

#include <algorithm>
#include <cmath>

#include "center/solver/series.hpp"
#include "center/solver/sighting.hpp"

namespace sugatami::center {
namespace {

// In legs.
constexpr float poor_misfit = 0.1F;
constexpr float hopeless_misfit = 0.2F;
constexpr float oddest_build = 0.22F;  // from the usual length of the torso or width of the hips
constexpr float fastest_depth = 5.0F;  // a second
constexpr float highest_hover = 0.2F;  // of the lower foot, outside a jump: the camera moved, or the floor has steps

constexpr std::size_t briefest_doubt = 8;  // frames; anything shorter is bridged well

/// How far a moment's fitted joints are from their image points, plus how far its legs and torso are stretched: each a
/// mean, in legs.
float misfit(const Moment& moment, const View& view, float torso) {
  float sum = 0;
  float weight = 0;
  for (const Pair pair : pairs) {
    for (const Side side : sides) {
      const auto& seen = moment.seen.image[joint_of(pair, side)];
      sum += seen.confidence * (view.in_image(moment.body.joint(pair, side)) - seen.pixel).norm();
      weight += seen.confidence;
    }
  }
  const Body& body = moment.body;
  float stretch = std::abs((body.middle(shoulders) - body.middle(hips)).norm() - torso);
  for (const Side side : sides) {
    const Vector3f knee = body.joint(knees, side);
    stretch += std::abs((body.joint(hips, side) - knee).norm() + (knee - body.joint(ankles, side)).norm() - 1);
  }
  return weight > 0 ? sum / weight / moment.apparent_leg + stretch / 3 : 0;
}

/// Whether the proportions that fit best are no person's.
bool has_odd_build(const Constants& constants) {
  return std::max(std::abs(constants[torso_length] - usual::torso), constants[hip_width] - usual::hip_width) >
         oddest_build;
}

}  // namespace

Doubts::Doubts(std::size_t frame_count) {
  flags_.fill(std::vector<bool>(frame_count));
  frames_with(Doubt::dancer_lost).flip();
}

void Doubts::add_shot(const Scene& scene, std::size_t first_frame, std::size_t frame_count) {
  const View view(scene.constants);
  const bool misshapen = has_odd_build(scene.constants);
  for (std::size_t i = 0; i < frame_count; ++i) {
    const auto index = static_cast<std::size_t>(moment_at_frame(i));
    const Moment& moment = scene.moments[index];
    const Vector3f move =
        moment.body.middle(hips) - scene.moments[std::max<std::size_t>(index, 1) - 1].body.middle(hips);
    const bool rushes = std::abs(move.z()) * moments_per_second > fastest_depth;
    const bool seen = shows_torso(moment.seen);
    const float error = seen ? misfit(moment, view, scene.constants[torso_length]) : 0;
    const bool hovers = (1 - moment.airborne) * (view.height + view.lower_ankle_rise(moment.body)) > highest_hover;
    frames_with(Doubt::dancer_lost)[first_frame + i] = !seen;
    frames_with(Doubt::legs_hidden)[first_frame + i] = seen && !shows_legs(moment.seen);
    frames_with(Doubt::poor_fit)[first_frame + i] = error > poor_misfit || misshapen || hovers || rushes;
    seen_ += seen ? 1 : 0;
    unexplained_ += error < hopeless_misfit ? 0 : 1;
  }
}

void Doubts::add(Doubt doubt, double from_seconds, double to_seconds) {
  std::vector<bool>& flags = frames_with(doubt);
  const double first = std::max(std::round(from_seconds * frames_per_second), 0.0);
  const double end = std::min(std::round(to_seconds * frames_per_second) + 1, static_cast<double>(flags.size()));
  if (first < end) {
    std::fill(flags.begin() + std::lround(first), flags.begin() + std::lround(end), true);
  }
}

std::vector<UnreliableSpan> Doubts::spans() const {
  std::vector<UnreliableSpan> spans;
  for (std::size_t kind = 0; kind < flags_.size(); ++kind) {
    const auto doubt = static_cast<Doubt>(kind);
    const bool always_matters = doubt == Doubt::cut || doubt == Doubt::camera_moved;
    for (const Run run : runs_of(flags_[kind], briefest_doubt)) {
      if (always_matters || run.size() >= briefest_doubt) {
        const auto place = std::ranges::upper_bound(spans, run.first, {}, &UnreliableSpan::first);
        spans.insert(place, {.first = run.first, .last = run.end - 1, .doubt = doubt});
      }
    }
  }
  return spans;
}

}  // namespace sugatami::center
