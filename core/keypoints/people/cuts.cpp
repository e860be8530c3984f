#include "keypoints/people/cuts.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

#include "keypoints/body/shape.hpp"
#include "keypoints/clean/torso.hpp"
#include "math/series.hpp"

namespace sugatami::keypoints {
namespace {

constexpr std::uint32_t longest_blink = 5;  ///< Frames from one shot's last sighting to the next one's first.

/// A detector that hops to a neighbour keeps the size and moves far. A new shot reframes the dancer, or keeps her near.
bool looks_like_cut(const Presence& before, const Presence& after) {
  constexpr float least_reframing = 1.2F;
  constexpr float farthest = 2.5F;  // Torsos.
  const auto [smaller, larger] = std::minmax(before.size, after.size);
  return after.frame > before.frame && after.frame - before.frame <= longest_blink &&
         (larger > least_reframing * smaller || mismatch(before, after) < farthest);
}

/// How far the body moves, by the middles of twin joints, so that neither a stray point nor a swap of sides counts.
float step_between(const Sighting& before, const Sighting& after) {
  using enum Joint;
  std::vector<float> steps;
  for (const Joint left : {left_ear, left_shoulder, left_elbow, left_hip, left_knee, left_ankle}) {
    const std::array sides{left, on_side(left, 1)};
    const auto is_seen = [&](Joint joint) { return before.image[joint].seen() && after.image[joint].seen(); };
    const auto move = [&](Joint joint) { return (after.image[joint].pixel - before.image[joint].pixel).eval(); };
    if (std::ranges::all_of(sides, is_seen)) {
      steps.push_back((move(sides[0]) + move(sides[1])).norm() / 2);
    } else if (std::ranges::any_of(sides, is_seen)) {
      steps.push_back(move(is_seen(left) ? left : sides[1]).norm());
    }
  }
  constexpr std::size_t fewest = 3;
  return steps.size() < fewest ? 0 : math::median(std::move(steps)) / static_cast<float>(after.frame - before.frame);
}

}  // namespace

void offer_next_shots(std::span<const Tracklet> tracklets, Pairing& pairing) {
  constexpr std::size_t shortest_shot = 12;  // Frames.
  constexpr float cost = 2.5F;  // Less than that of waiting out a shot for the dancer's return to the same framing.
  std::vector<std::size_t> lasting;
  for (std::size_t i = 0; i < tracklets.size(); ++i) {
    if (tracklets[i].person.sightings.size() >= shortest_shot) {
      lasting.push_back(i);
    }
  }
  std::uint32_t others_until = 0;
  for (std::size_t i = 0; i + 1 < lasting.size(); ++i) {
    const Presence& before = tracklets[lasting[i]].last;
    const Presence& after = tracklets[lasting[i + 1]].first;
    const bool is_alone =
        others_until + longest_blink < before.frame &&
        (i + 2 == lasting.size() || tracklets[lasting[i + 2]].first.frame > after.frame + longest_blink);
    if (is_alone && looks_like_cut(before, after)) {
      pairing.allow(lasting[i], lasting[i + 1], cost);
    }
    others_until = std::max(others_until, before.frame);
  }
}

std::vector<std::uint32_t> find_cuts(std::span<const Sighting> sightings) {
  constexpr std::size_t context = 4;  // Steps on each side; enough to span a video's repeated frames.
  constexpr float least_jump = 0.4F;  // Torsos.
  constexpr float abruptness = 4;
  std::vector<float> steps(sightings.size());
  for (std::size_t i = 1; i < sightings.size(); ++i) {
    steps[i] = step_between(sightings[i - 1], sightings[i]);
  }
  std::vector<std::uint32_t> cuts;
  for (std::size_t i = context + 1; i + context < sightings.size(); ++i) {
    const std::uint32_t gap = sightings[i].frame - sightings[i - 1].frame;
    const float nearby = std::max(std::ranges::max(std::span(steps).subspan(i - context, context)),
                                  std::ranges::max(std::span(steps).subspan(i + 1, context)));
    if (gap > longest_blink || steps[i] <= abruptness * nearby) {
      continue;
    }
    const float size = (body_size(sightings[i - 1].image) + body_size(sightings[i].image)) / 2;
    if (steps[i] * static_cast<float>(gap) > least_jump * size) {
      cuts.push_back(sightings[i].frame);
    }
  }
  return cuts;
}

}  // namespace sugatami::keypoints
