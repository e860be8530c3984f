#include "animation/crossfade.hpp"

#include <algorithm>
#include <cmath>

#include "skeleton/rotation.hpp"

namespace sugatami::animation {
namespace {

using Eigen::Quaternionf;
using skeleton::Transform;

// As a quaternion's w, the cosine of half the angle:
constexpr float quarter_turn = 0.707F;
constexpr float nearly_whole_turn = -0.75F;  // beyond this, the axis swings wildly

Quaternionf on_side_of(const Quaternionf& rotation, const Quaternionf& other) {
  return rotation.dot(other) < 0 ? Quaternionf(-rotation.coeffs()) : rotation;
}

/// Unlike slerp, it goes the long way round if that is what the sign says.
Quaternionf power(const Quaternionf& rotation, float exponent) {
  return skeleton::about(rotation.vec().normalized(), 2 * exponent * std::atan2(rotation.vec().norm(), rotation.w()));
}

}  // namespace

float ease(double time) {
  constexpr double ramp = 0.25;
  const double to_end = std::max(0., std::min(time, 1 - time));
  const double covered = (to_end < ramp ? to_end * to_end / (2 * ramp) : to_end - ramp / 2) / (1 - ramp);
  return static_cast<float>(time < 0.5 ? covered : 1 - covered);
}

std::vector<Transform> crossfade(std::span<const Transform> from, std::span<const Transform> to,
                                 std::span<const float> weights, const Quaternionf& lead) {
  // The way round is chosen half way, and kept to: the short way may change sides from one frame to the next.
  const std::size_t middle = std::ranges::lower_bound(weights.first(weights.size() - 1), 0.5F) - weights.begin();
  const auto turn_at = [&](std::size_t i) { return to[i].rotation * from[i].rotation.conjugate(); };
  std::vector<Quaternionf> turns(weights.size(), turn_at(middle));
  turns[middle] =
      on_side_of(turns[middle], std::abs(turns[middle].w()) < quarter_turn ? lead : Quaternionf::Identity());
  for (std::size_t i = middle + 1; i < turns.size(); ++i) {
    turns[i] = on_side_of(turn_at(i), turns[i - 1]);
  }
  for (std::size_t i = middle; i-- > 0;) {
    turns[i] = on_side_of(turn_at(i), turns[i + 1]);
  }
  // Two opposite spins have no mean. Each then plays its half, and the one turn between them is spread over both.
  const bool spinning =
      std::ranges::any_of(turns, [](const Quaternionf& turn) { return turn.w() < nearly_whole_turn; });

  std::vector<Transform> mixed(weights.size());
  for (std::size_t i = 0; i < mixed.size(); ++i) {
    const Quaternionf& turn = turns[spinning ? middle : i];
    const Quaternionf rotation =
        i < middle ? power(turn, weights[i]) * from[i].rotation : power(turn, weights[i] - 1) * to[i].rotation;
    mixed[i] = {rotation.normalized(), (1 - weights[i]) * from[i].position + weights[i] * to[i].position};
  }
  return mixed;
}

}  // namespace sugatami::animation
