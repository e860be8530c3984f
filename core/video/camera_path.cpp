#include "video/camera_path.hpp"

#include <Eigen/LU>
#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <utility>

namespace sugatami::video {
namespace {

using keypoints::CameraMotion;
using keypoints::TimeSpan;

using Graph = std::multimap<double, const Link*>;

/// How a frame is reached from one that comes earlier in the same tree.
struct Branch {
  double time = 0;
  std::size_t parent = 0;
  const Link* link = nullptr;  ///< None at the root, and where the background was lost since the parent.

  bool is_reversed() const { return link->frame != time; }
};

/// A spanning tree from a shot's first frame. It grows breadth first, so that the fewest errors add up.
struct Shot {
  std::vector<Branch> tree;
  std::vector<std::optional<std::size_t>> frames;  ///< The branch of each.
};

Shot span_shot(std::span<const double> times, const Graph& graph) {
  Shot shot;
  std::map<double, std::size_t> reached;
  const auto reach = [&](const Branch& branch) {
    if (reached.emplace(branch.time, shot.tree.size()).second) {
      shot.tree.push_back(branch);
    }
  };
  std::size_t latest = 0;
  std::size_t next = 0;
  for (const double time : times) {
    if (!graph.contains(time)) {
      shot.frames.emplace_back();
      continue;
    }
    for (reach({time, latest}); next < shot.tree.size(); ++next) {
      for (auto [edge, end] = graph.equal_range(shot.tree[next].time); edge != end; ++edge) {
        const Link* link = edge->second;
        reach({link->frame == edge->first ? link->reference : link->frame, next, link});
      }
    }
    latest = reached[time];
    shot.frames.emplace_back(latest);
  }
  return shot;
}

/// The median of what the links say that have turned far enough to show the lens.
std::optional<double> estimate_focal(const std::vector<Shot>& shots) {
  constexpr double least_weight = 2e-3;  // To 2%, from matches that are good to a thousandth of the long side.
  constexpr std::size_t fewest_votes = 5;
  std::vector<double> votes;
  for (const Shot& shot : shots) {
    std::vector<double> zooms(shot.tree.size(), 1);
    for (std::size_t i = 1; i < zooms.size(); ++i) {
      const Branch& branch = shot.tree[i];
      zooms[i] = zooms[branch.parent];
      if (const Link* link = branch.link) {
        zooms[i] *= branch.is_reversed() ? 1 / link->motion.zoom : link->motion.zoom;
        if (link->focal_weight > least_weight) {
          votes.push_back(link->motion.focal / zooms[branch.is_reversed() ? i : branch.parent]);
        }
      }
    }
  }
  std::ranges::sort(votes);
  return votes.size() >= fewest_votes ? std::optional(votes[votes.size() / 2]) : std::nullopt;
}

/// `first` and then `second`. The pan goes on past half a turn.
Motion composed(const Motion& first, const Motion& second) {
  const Eigen::Matrix3d rotation = first.rotation() * second.rotation();
  const double pan = std::atan2(rotation(0, 2), rotation(2, 2));
  return {first.pan + std::remainder(pan - first.pan, 2 * std::numbers::pi),
          std::asin(std::clamp(-rotation(1, 2), -1.0, 1.0)), std::atan2(rotation(1, 0), rotation(1, 1)),
          first.zoom * second.zoom, first.focal};
}

bool is_still(const Motion& motion) {
  return motion.pan == 0 && motion.tilt == 0 && motion.roll == 0 && motion.zoom == 1;
}

/// Of each branch, against the root.
std::vector<Motion> motions_of(const Shot& shot, double focal) {
  std::vector<Motion> motions(shot.tree.size(), {.focal = focal});
  for (std::size_t i = 1; i < motions.size(); ++i) {
    const Branch& branch = shot.tree[i];
    const Motion& parent = motions[branch.parent];
    motions[i] = parent;
    if (branch.link && !is_still(branch.link->motion)) {
      const Homography step = branch.link->motion.homography();
      motions[i] =
          composed(parent, closest_motion(branch.is_reversed() ? step.inverse().eval() : step, focal * parent.zoom));
    }
  }
  return motions;
}

/// A tripod trembles, and a passer-by can mislead a few frames.
bool is_fixed(const std::vector<Motion>& motions) {
  constexpr double largest_tremor = 0.0012;  // Long sides.
  constexpr double most_strays = 0.02;
  constexpr double largest_stray = 0.01;
  const auto beyond = [&](double limit) {
    return std::ranges::count_if(motions,
                                 [&](const Motion& motion) { return displacement(motion.homography()) > limit; });
  };
  return static_cast<double>(beyond(largest_tremor)) <= most_strays * static_cast<double>(motions.size()) &&
         beyond(largest_stray) == 0;
}

struct Sample {
  double time = 0;
  Homography view;
};

void add_moves(const std::vector<Sample>& samples, std::vector<TimeSpan>& moves) {
  constexpr double window = 0.3;          // Seconds.
  constexpr double least_speed = 0.005;   // Long sides a second.
  constexpr double shortest_rest = 0.55;  // Seconds. A camera that rests for less is still on the move.
  auto later = samples.begin();
  for (const Sample& sample : samples) {
    later =
        std::find_if(later, samples.end() - 1, [&](const Sample& other) { return other.time >= sample.time + window; });
    if (displacement(later->view * sample.view.inverse()) > least_speed * window) {
      if (moves.empty() || sample.time - moves.back().to >= shortest_rest) {
        moves.push_back({sample.time, later->time});
      }
      moves.back().to = later->time;
    }
  }
}

CameraMotion narrowed(const Motion& motion) {
  return {static_cast<float>(motion.pan), static_cast<float>(motion.tilt), static_cast<float>(motion.roll),
          static_cast<float>(motion.zoom)};
}

}  // namespace

CameraPath solve_camera_path(std::span<const double> times, std::span<const double> cuts, std::span<const Link> links) {
  Graph graph;
  for (const Link& link : links) {
    graph.emplace(link.reference, &link);
    graph.emplace(link.frame, &link);
  }
  std::vector<Shot> shots;
  for (auto first = times.begin(); first != times.end();) {
    const auto cut = std::ranges::upper_bound(cuts, *first);
    const auto end = cut == cuts.end() ? times.end() : std::lower_bound(first, times.end(), *cut);
    shots.push_back(span_shot({std::exchange(first, end), end}, graph));
  }

  CameraPath path;
  const std::optional<double> focal = estimate_focal(shots);
  if (focal) {
    path.fov = 2 * std::atan(0.5 / *focal) * 180 / std::numbers::pi;
  }
  for (const Shot& shot : shots) {
    std::vector<Motion> motions = motions_of(shot, focal.value_or(usual_focal));
    if (is_fixed(motions)) {
      std::ranges::fill(motions, Motion{});
    }
    std::vector<Sample> samples;
    for (const std::optional<std::size_t>& branch : shot.frames) {
      path.frames.push_back(branch.transform([&](std::size_t i) { return narrowed(motions[i]); }));
      if (branch) {
        samples.push_back({shot.tree[*branch].time, motions[*branch].homography()});
      }
    }
    add_moves(samples, path.moves);
  }
  return path;
}

}  // namespace sugatami::video
