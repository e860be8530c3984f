#include "center/solver/shots.hpp"

#include <algorithm>
#include <cmath>

#include "center/solver/sighting.hpp"

namespace sugatami::center {
namespace {

// What a dancer can do between two frames, in legs and in the logarithm of apparent size.
constexpr float largest_shift = 0.3F;
constexpr float largest_speed = 7.0F;  // a second
constexpr float largest_growth = 0.2F;
constexpr float largest_growth_rate = 2.5F;  // a second

constexpr std::size_t leap_witnesses = 3;  // frames on each side

/// Whether the trunk has moved, or the trunk and the whole body have both changed size, by more than a dancer's can.
bool is_leap(const Frame& from, const Frame& to, float seconds) {
  const auto moved = [&](Pair pair) { return (*seen_middle(to, pair) - *seen_middle(from, pair)).norm(); };
  const auto grown = [&](auto size) { return std::abs(std::log(size(to) / size(from))); };
  const float shift = std::min(moved(shoulders), moved(hips)) / std::max(apparent_leg(from), apparent_leg(to));
  const float growth = std::min(grown([](const Frame& frame) { return apparent_leg(frame); }),
                                grown([](const Frame& frame) { return seen_trunk(frame).norm(); }));
  return shift > largest_shift + largest_speed * seconds || growth > largest_growth + largest_growth_rate * seconds;
}

}  // namespace

std::vector<double> find_leaps(std::span<const Frame> frames) {
  std::vector<const Frame*> seen;
  for (const Frame& frame : frames) {
    if (shows_torso(frame)) {
      seen.push_back(&frame);
    }
  }
  std::vector<double> leaps;
  for (std::size_t i = 1; i < seen.size(); ++i) {
    const auto seconds = static_cast<float>(seen[i]->seconds - seen[i - 1]->seconds);
    bool lasts = true;
    for (std::size_t k = 0; lasts && k < leap_witnesses; ++k) {
      lasts = is_leap(*seen[i - 1 - std::min(k, i - 1)], *seen[std::min(i + k, seen.size() - 1)], seconds);
    }
    if (lasts) {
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
    const auto first = std::find_if(next, end, shows_torso);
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

// Where the hips are on the floor carries over. Any other difference from the last stance fades out.
Vector3f append_shot(std::vector<Stance>& track, std::span<const Stance> shot, std::size_t first) {
  const Stance& start = shot.front();
  const bool joins = !track.empty();
  const Stance last = joins ? track.back() : Stance{};
  const Vector3f shift(last.hips.x() - start.hips.x(), 0, last.hips.z() - start.hips.z());
  const float whole_turns = unwrapped(start.heading, last.heading) - start.heading;
  for (std::size_t i = 0; i < shot.size(); ++i) {
    const float fade =
        joins ? 1 - ease(static_cast<float>(static_cast<double>(i) / frames_per_second / joining_seconds)) : 0;
    const auto join = [&](auto& value, const auto& offset, const auto& at_start, const auto& before) {
      value += offset + fade * (before - at_start - offset);
    };
    Stance stance = shot[i];
    join(stance.hips, shift, start.hips, last.hips);
    join(stance.heading, whole_turns, start.heading, last.heading);
    for (const Side side : sides) {
      join(stance.feet[side].ankle, shift, start.feet[side].ankle, last.feet[side].ankle);
      join(stance.feet[side].heading, whole_turns, start.feet[side].heading, last.feet[side].heading);
      join(stance.feet[side].pitch, 0.0F, start.feet[side].pitch, last.feet[side].pitch);
    }
    track.resize(first + i, stance);
    track.push_back(stance);
  }
  return shift;
}

}  // namespace sugatami::center
