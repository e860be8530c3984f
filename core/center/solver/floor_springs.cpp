#include <algorithm>

#include "center/solver/sighting.hpp"
#include "center/solver/terms.hpp"

namespace sugatami::center {
namespace {

// Heights of an ankle above where it is in a flat foot, in legs.
constexpr float sinking_spread = 0.012F;
constexpr float sinking_reach = 0.1F;
constexpr float support_spread = 0.035F;  // of the lower foot
constexpr float support_reach = 0.04F;
constexpr float resting_spread = 0.038F;  // of a planted foot
constexpr float resting_reach = 0.1F;
constexpr float planted_height = 0.31F;
constexpr float floor_softness_at_start = 3.0F;  // a factor on those spreads and reaches

// Speeds of an ankle, in legs a second.
constexpr float planted_spread = 0.12F;
constexpr float planted_reach = 0.22F;
constexpr float planted_reach_at_start = 1.0F;

// The first guess at depth is rough, so at first a step along the ray counts only this much against being planted.
constexpr float depth_share_at_start = 0.37F;

// A planted foot rolls from heel to toe, which carries its ankle along by this share of the hips' travel.
constexpr float creep = 0.05F;

constexpr auto feet = on_both_sides([](Side side) { return Blend::joint(ankles, side); });
constexpr auto slips = on_both_sides([](Side side) { return (feet[side] - creep * Blend::middle(hips)).change(); });

void pull_to_floor(Springs& springs, const View& view, Side side, float weight) {
  const Vector3f ankle = springs.value(feet[side]);
  springs.add(feet[side], (view.up.dot(ankle) + view.height) * view.up, weight * along(view.up),
              {{camera_height, view.up},
               {tilt, view.up_per_tilt().dot(ankle) * view.up},
               {roll, view.up_per_roll().dot(ankle) * view.up},
               {log_focal, springs.dolly(feet[side])}});
}

/// From 1 for a foot that is still and low to 0 for one that swings. Holds it still by that much.
/// The weight is Geman and McClure's, which sorts steps into rests and swings as the slack runs out.
float hold_if_planted(Springs& springs, const Round& round, Side side, float height) {
  if (!springs.has_before() || !shows_legs(springs.moment().seen)) {
    return 0;
  }
  const Blend& slip = slips[side];
  const Vector3f step = springs.value(slip);
  const float reach = round.between(planted_reach_at_start, planted_reach) / moments_per_second;
  const float spread = planted_spread / planted_reach * reach;
  const float in_depth = springs.value(feet[side]).normalized().dot(step);
  const float squared_step =
      step.squaredNorm() - (1 - square(round.between(depth_share_at_start, 1))) * square(in_depth);
  const float grounded = 1 - std::max(springs.moment().airborne, springs.moment(-1).airborne);
  const float planted = grounded * square(cauchy(squared_step, reach)) * cauchy(square(height), planted_height);
  springs.add(slip, step, round.trust.grip * planted / square(spread) * Matrix3f::Identity(),
              {{log_focal, springs.dolly(slip)}});
  return planted;
}

}  // namespace

void add_floor_springs(Springs& springs, const Round& round) {
  const View& view = round.view;
  const Moment& moment = springs.moment();
  const Side lower = view.up.dot(moment.body.half(ankles)) < 0 ? left : right;
  const float softness = round.between(floor_softness_at_start, 1);
  for (const Side side : sides) {
    const float height = view.up.dot(moment.body.joint(ankles, side)) + view.height;
    const auto weight_of = [&](float spread, float reach) {
      return round.trust.floor * cauchy(square(height), softness * reach) / square(softness * spread);
    };
    float weight = hold_if_planted(springs, round, side, height) * weight_of(resting_spread, resting_reach);
    if (height < 0) {
      weight += weight_of(sinking_spread, sinking_reach);
    } else if (side == lower) {
      weight += (1 - moment.airborne) * weight_of(support_spread, support_reach);
    }
    pull_to_floor(springs, view, side, weight);
  }
}

}  // namespace sugatami::center
