#include "symmetry/matching.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace sugatami::symmetry {
namespace {

constexpr std::size_t most_scanned = 1024;
constexpr std::size_t most_kept = 24;

void sort_by_cost(std::vector<Candidate>& candidates) {
  std::ranges::sort(candidates, {}, [](const Candidate& pair) { return std::tuple(pair.cost, pair.one, pair.other); });
}

}  // namespace

void Matching::pair(std::size_t one, std::size_t other) {
  if (!twins_[one] && !twins_[other]) {
    twins_[one] = other;
    twins_[other] = one;
  }
}

void Matching::pair_cheapest(std::vector<Candidate> candidates) {
  sort_by_cost(candidates);
  for (const Candidate& candidate : candidates) {
    pair(candidate.one, candidate.other);
  }
}

Matching match_names(const std::vector<std::string_view>& names, const names::Rules& rules) {
  std::map<std::string_view, std::size_t> first_with_name;
  for (std::size_t item = 0; item < names.size(); ++item) {
    first_with_name.emplace(names[item], item);
  }
  const names::Opposites opposites = names::pair_names(names, rules);
  Matching matching(names.size());
  for (const auto& [name, item] : first_with_name) {
    const auto twin = first_with_name.find(opposites.at(name).name);
    if (twin != first_with_name.end() && twin->second != item) {
      matching.pair(item, twin->second);
    }
  }
  return matching;
}

std::vector<Candidate> near_reflections(std::span<const Eigen::Vector3f> points, float reach) {
  // A sweep along a slanted direction, in which neither a floor nor a pole of points piles up. Twins stay together
  // because x is folded.
  const Eigen::Vector3f direction = Eigen::Vector3f(3, 8, 5).normalized();
  std::vector<Candidate> sweep;
  for (std::size_t item = 0; item < points.size(); ++item) {
    const Eigen::Vector3f& point = points[item];
    sweep.push_back({item, item, direction.dot(point.x() < 0 ? reflect(point) : point)});
  }
  std::erase_if(sweep, [](const Candidate& stop) { return !std::isfinite(stop.cost); });
  sort_by_cost(sweep);

  std::vector<Candidate> pairs;
  std::vector<Candidate> near;
  for (std::size_t at = 0; at < sweep.size(); ++at) {
    near.clear();
    const std::size_t end = std::min(sweep.size(), at + most_scanned);
    for (std::size_t next = at + 1; next < end && sweep[next].cost - sweep[at].cost <= reach; ++next) {
      const auto [one, other] = std::minmax(sweep[at].one, sweep[next].one);
      if (const float distance = (reflect(points[one]) - points[other]).norm(); distance <= reach) {
        near.push_back({one, other, distance});
      }
    }
    sort_by_cost(near);
    near.resize(std::min(near.size(), most_kept));
    pairs.append_range(near);
  }
  return pairs;
}

}  // namespace sugatami::symmetry
