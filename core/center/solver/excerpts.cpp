#include "center/solver/excerpts.hpp"

#include <algorithm>
#include <vector>

#include "center/solver/sighting.hpp"

namespace sugatami::center {
namespace {

constexpr std::size_t excerpt_length = 60;  // moments
constexpr std::size_t excerpt_count = most_excerpt_moments / excerpt_length;

}  // namespace

Scene excerpts_of(const Scene& scene) {
  std::vector<std::size_t> useful;
  for (std::size_t i = 0; i < scene.moments.size(); ++i) {
    if (scene.has_legs ? shows_legs(scene.moments[i].seen) : shows_torso(scene.moments[i].seen)) {
      useful.push_back(i);
    }
  }
  Scene excerpts{.constants = scene.constants, .pose_source = scene.pose_source, .has_legs = scene.has_legs};
  const std::size_t stride = std::max(excerpt_length, (useful.size() + excerpt_count - 1) / excerpt_count);
  const auto is_taken = [&](std::size_t i) { return i % stride < excerpt_length; };
  for (std::size_t i = 0; i < useful.size(); ++i) {
    if (is_taken(i)) {
      excerpts.moments.push_back(scene.moments[useful[i]]);
      excerpts.moments.back().follows = i > 0 && is_taken(i - 1) && useful[i - 1] + 1 == useful[i];
    }
  }
  return excerpts;
}

}  // namespace sugatami::center
