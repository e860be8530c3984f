#include "center/solver/terms.hpp"

namespace sugatami::center {
namespace {

// Heights of an ankle above where it is in a flat foot, in legs.
constexpr float sinking_spread = 0.015F;
constexpr float support_spread = 0.025F;
constexpr float support_reach = 0.04F;  // beyond this the dancer is on tiptoe or in the air
constexpr float resting_spread = 0.03F;
constexpr float resting_reach = 0.04F;

// Speeds of an ankle, in legs a second.
constexpr float planted_spread = 0.08F;
constexpr float planted_reach = 0.25F;
constexpr float planted_reach_at_start = 0.8F;
constexpr float planted_height = 0.15F;  // legs
constexpr float slip_zoom = 1.0F;

constexpr auto feet = on_both_sides([](Side side) { return Blend::joint(ankles, side); });
constexpr auto steps = on_both_sides([](Side side) { return feet[side].change(); });

void pull_to_floor(Springs& springs, const View& view, Side side, float weight) {
  const Vector3f ankle = springs.value(feet[side]);
  springs.add(feet[side], (view.up.dot(ankle) + view.height) * view.up, weight * along(view.up),
              {{camera_height, view.up},
               {tilt, view.up_per_tilt().dot(ankle) * view.up},
               {roll, view.up_per_roll().dot(ankle) * view.up},
               {log_focal, springs.dolly(feet[side])}});
}

/// From 1 for a foot that is still and low to 0 for one that swings. Holds it still by that much.
float hold_if_planted(Springs& springs, const Round& round, Side side, float height) {
  if (!springs.has_before()) {
    return 0;
  }
  const Vector3f step = springs.value(steps[side]);
  const float reach = round.between(planted_reach_at_start, planted_reach) / moments_per_second;
  const float spread = planted_spread / planted_reach * reach;
  const float planted = square(cauchy(step.squaredNorm(), reach)) * cauchy(square(height), planted_height);
  springs.add(steps[side], step, planted / square(spread) * Matrix3f::Identity(),
              {{log_focal, slip_zoom * springs.dolly(steps[side])}});
  return planted;
}

}  // namespace

void add_floor_springs(Springs& springs, const Round& round) {
  const View& view = round.view;
  const Body& body = springs.moment().body;
  const Side lower = view.up.dot(body.half(ankles)) < 0 ? left : right;
  const float softness = round.between(3, 1);
  for (const Side side : sides) {
    const float height = view.up.dot(body.joint(ankles, side)) + view.height;
    const float planted = hold_if_planted(springs, round, side, height);
    float weight = planted * cauchy(square(height), softness * resting_reach) / square(resting_spread);
    if (height < 0) {
      weight += cauchy(square(height), softness * 0.1F) / square(sinking_spread);
    } else if (side == lower) {
      weight += cauchy(square(height), softness * support_reach) / square(support_spread);
    }
    pull_to_floor(springs, view, side, weight / square(softness));
  }
}

}  // namespace sugatami::center
