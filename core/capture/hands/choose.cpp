#include "capture/hands/choose.hpp"

#include <algorithm>
#include <cmath>

#include "capture/hands/weights.hpp"

namespace sugatami::capture::hands {
namespace {

/// The loss is robust, so that one wild sighting does not decide for its neighbours.
float cost_of_step(const Reading& from, const Reading& to, std::size_t samples) {
  const float variance = static_cast<float>(samples) * math::square(weights.step_sigma);
  return 2 * std::log1p((to.wrist - from.wrist).squaredNorm() / (4 * variance));
}

}  // namespace

std::vector<std::size_t> choose_readings(std::span<const Choice> choices) {
  std::vector<std::array<std::size_t, 2>> previous(choices.size());
  std::array<float, 2> totals{};
  for (std::size_t i = 0; i < choices.size(); ++i) {
    const std::array<float, 2> before = totals;
    for (std::size_t to = 0; to < 2; ++to) {
      std::array<float, 2> ways = before;
      for (std::size_t from = 0; i > 0 && from < 2; ++from) {
        ways[from] += cost_of_step(choices[i - 1].readings[from], choices[i].readings[to],
                                   choices[i].sample - choices[i - 1].sample);
      }
      previous[i][to] = ways[1] < ways[0] ? 1 : 0;
      totals[to] = ways[previous[i][to]] + choices[i].readings[to].cost - std::min(before[0], before[1]);
    }
  }
  std::vector<std::size_t> chosen(choices.size());
  std::size_t reading = totals[1] < totals[0] ? 1 : 0;
  for (std::size_t i = choices.size(); i-- > 0;) {
    chosen[i] = reading;
    reading = previous[i][reading];
  }
  return chosen;
}

}  // namespace sugatami::capture::hands
