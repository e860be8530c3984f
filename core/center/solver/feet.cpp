#include "center/solver/feet.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "center/solver/body.hpp"
#include "center/solver/series.hpp"

namespace sugatami::center {
namespace {

// Lengths are in legs.
constexpr float resting_speed = 0.48F;  // a second
constexpr float resting_height = 0.1F;
constexpr float footprint_radius = 0.07F;  // a foot that strays further has taken a step
constexpr float landing_radius = 0.025F;
constexpr float depth_share = 0.5F;    // depth is the least certain, so it counts for less
constexpr float longest_foot = 0.25F;  // from a model's ankle to its toes
constexpr float footprint_turn = 50 * degree;

// Counts of frames.
constexpr std::size_t shortest_rest = 3;
constexpr std::size_t shortest_step = 3;
constexpr std::size_t longest_fade = 12;
constexpr std::size_t height_fade = 1;

/// A foot's x, y, z and heading.
using Placing = Eigen::Vector4f;

struct Footprint {
  Run frames;
  Placing mean;
};

float distance(const Placing& a, const Placing& b) {
  return (a - b).head<3>().cwiseProduct(Vector3f(1, 1, depth_share)).norm();
}

bool is_within(const Placing& placing, const Footprint& print, float radius) {
  return distance(placing, print.mean) < radius && std::abs(placing.w() - print.mean.w()) < footprint_turn;
}

bool rests(std::span<const Placing> path, std::size_t i) {
  const float travel = distance(path[std::min(i + 1, path.size() - 1)], path[std::max<std::size_t>(i, 1) - 1]);
  return path[i].y() < resting_height && travel < 2 * resting_speed / frames_per_second;
}

/// A footprint lasts from its first frame of rest to its last, as long as the foot stays near their mean.
std::vector<Footprint> find_footprints(std::span<const Placing> path) {
  std::vector<Footprint> prints;
  for (std::size_t first = 0; first < path.size(); ++first) {
    if (!rests(path, first)) {
      continue;
    }
    Footprint print{.frames = {first, first + 1}, .mean = path[first]};
    float count = 1;
    for (std::size_t i = first + 1; i < path.size() && is_within(path[i], print, footprint_radius); ++i) {
      if (rests(path, i)) {
        print.mean += (path[i] - print.mean) / ++count;
        print.frames.end = i + 1;
      }
    }
    if (print.frames.size() >= shortest_rest) {
      prints.push_back(print);
      first = print.frames.end + shortest_step - 1;
    }
  }
  return prints;
}

// Smoothing blurs the instants of landing and leaving, so a footprint takes in the frames that are nearly on it.
void widen(std::span<Footprint> prints, std::span<const Placing> path) {
  for (std::size_t k = 0; k < prints.size(); ++k) {
    Run& frames = prints[k].frames;
    const std::size_t earliest = k > 0 ? prints[k - 1].frames.end + shortest_step : 0;
    const std::size_t latest = k + 1 < prints.size() ? prints[k + 1].frames.first - shortest_step : path.size();
    if (frames.first > earliest && distance(path[frames.first - 1], path[frames.first]) < landing_radius) {
      --frames.first;
    }
    if (frames.end < latest && distance(path[frames.end], path[frames.end - 1]) < landing_radius) {
      ++frames.end;
    }
  }
}

/// What is left of a footprint's correction so many frames into a swing of `count`. The foot soon regains its height,
/// or a low step would be all but lost.
Placing faded(const Placing& correction, std::size_t frames, std::size_t count) {
  const auto left_after = [&](std::size_t span) {
    return 1 - ease(static_cast<float>(frames) / static_cast<float>(span + 1));
  };
  Placing rest = left_after(count) * correction;
  rest.y() = left_after(std::min(count, height_fade)) * correction.y();
  return rest;
}

void plant(std::span<Stance> track, Side side) {
  std::vector<Placing> path;
  for (const Stance& stance : track) {
    const Foot& foot = stance.feet[side];
    path.emplace_back(foot.ankle.x(), foot.ankle.y(), foot.ankle.z(), foot.heading);
  }
  std::vector<Footprint> prints = find_footprints(path);
  widen(prints, path);

  std::vector<Placing> held = path;
  for (std::size_t k = 0; k < prints.size(); ++k) {
    const auto [first, end] = prints[k].frames;
    Placing place = prints[k].mean;
    place.y() = 0;
    for (std::size_t i = first; i < end; ++i) {
      held[i] = place;
      track[i].feet[side].planted = true;
    }
    const std::size_t before = std::min(longest_fade, first - (k > 0 ? prints[k - 1].frames.end : 0));
    const std::size_t after =
        std::min(longest_fade, (k + 1 < prints.size() ? prints[k + 1].frames.first : path.size()) - end);
    for (std::size_t i = 1; i <= before; ++i) {
      held[first - i] += faded(place - path[first], i, before);
    }
    for (std::size_t i = 1; i <= after; ++i) {
      held[end - 1 + i] += faded(place - path[end - 1], i, after);
    }
  }
  for (std::size_t i = 0; i < track.size(); ++i) {
    Foot& foot = track[i].feet[side];
    foot.ankle = {held[i].x(), std::max(held[i].y(), 0.0F), held[i].z()};
    foot.heading = held[i].w();
    const float steepest = foot.ankle.y() / longest_foot;
    foot.pitch = std::clamp(foot.pitch, -steepest, steepest);
  }
}

}  // namespace

void plant_feet(std::span<Stance> track) {
  for (const Side side : sides) {
    plant(track, side);
  }
}

}  // namespace sugatami::center
