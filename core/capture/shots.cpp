#include "capture/shots.hpp"

#include <algorithm>
#include <cmath>

#include "keypoints/clean/torso.hpp"
#include "keypoints/reach.hpp"

namespace sugatami::capture {
namespace {

using keypoints::Frame;
using keypoints::Joint;

constexpr std::size_t leap_witnesses = 3;  // frames on each side
constexpr double glimpse_seconds = 0.5;    // a sighting this short, after as long a gap, proves nothing
constexpr double sure_seconds = 1.5;

/// A trunk that tips toward the lens shrinks at once, so the trunk and the whole body must both have changed size.
bool is_leap(const Frame& from, const Frame& to, double seconds) {
  const auto moved = [&](Joint left) { return (*seen_middle(to, left) - *seen_middle(from, left)).norm(); };
  const float of_body = apparent_leg(to) / apparent_leg(from);
  const float of_trunk = seen_trunk(to).norm() / seen_trunk(from).norm();
  return !keypoints::is_within_reach(
      {.shift = std::min(moved(Joint::left_shoulder), moved(Joint::left_hip)) /
                std::max(apparent_leg(from), apparent_leg(to)),
       .growth = std::abs(std::log(of_body)) < std::abs(std::log(of_trunk)) ? of_body : of_trunk,
       .seconds = static_cast<float>(seconds)});
}

std::vector<const Frame*> sightings_in(std::span<const Frame> frames) {
  std::vector<const Frame*> seen;
  for (const Frame& frame : frames) {
    if (shows_torso(frame)) {
      seen.push_back(&frame);
    }
  }
  return seen;
}

double seconds_in(std::span<const Frame> shot) { return shot.back().seconds - shot.front().seconds; }

}  // namespace

std::vector<double> find_breaks(std::span<const Frame> frames, double longest_gap) {
  const std::vector<const Frame*> seen = sightings_in(frames);
  std::vector<double> leaps;
  for (std::size_t i = 1; i < seen.size(); ++i) {
    bool lasts = true;
    for (std::size_t k = 0; lasts && k < leap_witnesses; ++k) {
      lasts = is_leap(*seen[i - 1 - std::min(k, i - 1)], *seen[std::min(i + k, seen.size() - 1)],
                      seen[i]->seconds - seen[i - 1]->seconds);
    }
    if (lasts || seen[i]->seconds - seen[i - 1]->seconds > longest_gap) {
      leaps.push_back(seen[i]->seconds);
    }
  }
  return leaps;
}

std::vector<std::span<const Frame>> split_into_shots(std::span<const Frame> frames, std::vector<double> times) {
  std::erase_if(times, [](double time) { return std::isnan(time); });
  std::ranges::sort(times);
  times.push_back(frames.back().seconds + 1);
  std::vector<std::span<const Frame>> shots;
  auto next = frames.begin();
  for (const double time : times) {
    auto end = std::find_if(next, frames.end(), [&](const Frame& frame) { return frame.seconds >= time; });
    const auto first = std::find_if(next, end, keypoints::shows_torso);
    next = end;
    while (end != first && !shows_torso(*(end - 1))) {
      --end;
    }
    if (end - first > 1) {
      shots.emplace_back(first, end);
    }
  }
  return shots;
}

void drop_glimpses(std::span<Frame> frames) {
  auto sightings = split_into_shots(frames, find_breaks(frames, glimpse_seconds));
  if (std::ranges::none_of(sightings, [](auto sighting) { return seconds_in(sighting) > sure_seconds; })) {
    return;
  }
  std::erase_if(sightings, [](auto sighting) { return seconds_in(sighting) < glimpse_seconds; });
  for (auto next = sightings.begin(); Frame& frame : frames) {
    next += next != sightings.end() && frame.seconds > next->back().seconds ? 1 : 0;
    if (next == sightings.end() || frame.seconds < next->front().seconds) {
      frame.image = {};
      frame.pose = {};
    }
  }
}

}  // namespace sugatami::capture
