#include <cmath>

#include "center/solver/sighting.hpp"
#include "center/solver/terms.hpp"

namespace sugatami::center {
namespace {

// Usual accelerations, in legs a second squared.
constexpr float level_acceleration = 6.0F;
constexpr float level_acceleration_in_flight = 1.9F;
constexpr float vertical_acceleration = 6.5F;
constexpr float trunk_acceleration = 2.3F;
constexpr float turning_acceleration = 12.0F;
constexpr float leg_acceleration = 11.0F;
constexpr float acceleration_reach = 1.0F;  // spreads

// While something hides the legs, a change of size is more likely the detector's than the dancer's.
constexpr float legless_speed = 0.16F;  // legs a second

// How far the point of support lies from between the feet, in legs.
constexpr float balance_spread = 0.085F;
constexpr float balance_reach = 2.5F;      // spreads
constexpr float balance_forward = 0.07F;   // the middle of a foot is ahead of its ankle
constexpr float balance_between = 0.96F;   // the share of the way to either foot, squared
constexpr float unloading_height = 0.26F;  // a foot this much higher than the other carries little
constexpr float pendulum_length = 0.25F;   // less than the hips' height, as arms and trunk take up part of a push

constexpr Blend mass_centre =
    0.34F * Blend::middle(shoulders) + 0.48F * Blend::middle(hips) + 0.18F * Blend::middle(knees);
constexpr Blend mass_bend = mass_centre.bend();
constexpr Blend travel = Blend::middle(hips).change();
constexpr Blend trunk_bend = (Blend::middle(shoulders) - Blend::middle(hips)).bend();
constexpr std::array turning_bends{Blend::half(shoulders).bend(), Blend::half(hips).bend()};
constexpr std::array leg_bends{Blend::middle(knees).bend(), Blend::half(knees).bend(), Blend::middle(ankles).bend(),
                               Blend::half(ankles).bend()};

void resist(Springs& springs, const Round& round, const Blend& bend, const Matrix3f& per_acceleration) {
  const Vector3f error = springs.value(bend);
  const float vigour = std::lerp(1.0F, springs.moment().vigour, round.trust.calm);
  const Matrix3f stiffness = square(square(moments_per_second) / vigour) * per_acceleration;
  springs.add(bend, error, round.trust.inertia * cauchy(error.dot(stiffness * error), acceleration_reach) * stiffness);
}

// The weight makes the cost grow with the distance travelled, so a quick walk costs no more than a slow one.
void resist_travel(Springs& springs, const View& view) {
  const Vector3f move = springs.value(travel);
  const Matrix3f stiffness = square(moments_per_second / legless_speed) * square_to(view.up);
  springs.add(travel, move, std::sqrt(cauchy(move.dot(stiffness * move), 1)) * stiffness);
}

// An inverted pendulum: the floor pushes along the line from the point of support through the centre of mass, so that
// point is at centre - (length / gravity) * acceleration. It must lie under the feet that are down.
void keep_balance(Springs& springs, const Round& round) {
  const View& view = round.view;
  const Moment& moment = springs.moment();
  const float toward_left = -std::tanh(2 * view.up.dot(moment.body.half(ankles)) / unloading_height);
  const Blend support = Blend::middle(ankles) + toward_left * Blend::half(ankles);
  const Blend blend = mass_centre - pendulum_length * square(moments_per_second) / gravity * mass_bend - support;

  const Matrix3f level = square_to(view.up);
  const Vector3f error = level * springs.value(blend) - balance_forward * forward_of(moment.body, view);
  const Vector3f stance = level * moment.body.half(ankles);
  const float freedom = balance_between * (1 - square(toward_left));
  // The inverse of spread^2 * I + freedom * stance * stance^T, by Sherman and Morrison.
  const Matrix3f stiffness =
      (level - freedom * along(stance) / (square(balance_spread) + freedom * stance.squaredNorm())) /
      square(balance_spread);
  const float share = round.trust.balance * (1 - moment.airborne) * cauchy(error.dot(stiffness * error), balance_reach);
  const float rise = view.up.dot(springs.value(mass_centre) - springs.value(support));
  springs.add(blend, error, share * stiffness,
              {{tilt, -rise * view.up_per_tilt()}, {roll, -rise * view.up_per_roll()}});
}

}  // namespace

// These springs have no slope in log_focal: they would shorten the lens merely to make the travel in depth small.
void add_motion_springs(Springs& springs, const Round& round) {
  const Moment& moment = springs.moment();
  if (springs.has_before() && round.has_legs && !shows_legs(moment.seen)) {
    resist_travel(springs, round.view);
  }
  if (!springs.has_both_neighbours()) {
    return;
  }
  const Vector3f& up = round.view.up;
  const float level = std::lerp(level_acceleration, level_acceleration_in_flight, moment.airborne);
  resist(springs, round, mass_bend,
         square_to(up) / square(level) + (1 - moment.airborne) * along(up) / square(vertical_acceleration));
  const Matrix3f all_ways = Matrix3f::Identity();
  resist(springs, round, trunk_bend, all_ways / square(trunk_acceleration));
  for (const Blend& bend : turning_bends) {
    resist(springs, round, bend, all_ways / square(turning_acceleration));
  }
  for (const Blend& bend : leg_bends) {
    resist(springs, round, bend, all_ways / square(leg_acceleration));
  }
  keep_balance(springs, round);
}

}  // namespace sugatami::center
