#include <algorithm>

#include "center/solver/terms.hpp"

namespace sugatami::center {
namespace {

// Accelerations, in legs a second squared.
constexpr float level_acceleration = 4.0F;
constexpr float vertical_acceleration = 8.0F;
constexpr float trunk_acceleration = 5.0F;
constexpr float turning_acceleration = 5.0F;
constexpr float leg_acceleration = 15.0F;
constexpr float acceleration_reach = 2.0F;  // spreads
constexpr float travel_speed = 3.0F;        // legs a second

// How far the point of support lies from between the feet, in legs.
constexpr float balance_spread = 0.15F;
constexpr float balance_reach = 2.0F;     // spreads
constexpr float balance_forward = 0.04F;  // the middle of a foot is ahead of its ankle
constexpr float balance_between = 1.0F;
constexpr float support_height = 0.08F;
constexpr float pendulum = 1.0F;
constexpr float balance_zoom = 0.0F;

constexpr Blend hip_middle = Blend::middle(hips);
constexpr Blend mass_centre = 0.34F * Blend::middle(shoulders) + 0.48F * hip_middle + 0.18F * Blend::middle(knees);
constexpr Blend mass_bend = mass_centre.bend();

void resist(Springs& springs, const Blend& bend, const Matrix3f& stiffness) {
  const Vector3f acceleration = square(moments_per_second) * springs.value(bend);
  const float share = cauchy(acceleration.dot(stiffness * acceleration), acceleration_reach);
  springs.add(bend, springs.value(bend), share * square(square(moments_per_second)) * stiffness);
}

// An inverted pendulum: the floor pushes along the line from the point of support through the centre of mass, so that
// point is at centre - (height / gravity) * acceleration. It must lie under the feet that are down.
void keep_balance(Springs& springs, const View& view) {
  const Body& body = springs.moment().body;
  const float toward_left = -std::tanh(2 * view.up.dot(body.half(ankles)) / support_height);
  const Blend support = Blend::middle(ankles) + toward_left * Blend::half(ankles);
  const float lag = pendulum * square(moments_per_second) / gravity;
  const Blend blend = mass_centre - lag * mass_bend - support;

  const Vector3f vector = springs.value(blend);
  const float rise = view.up.dot(springs.value(mass_centre - support));
  const Vector3f error = square_to(view.up) * vector - balance_forward * forward_of(body, view);
  const Vector3f stance = square_to(view.up) * body.half(ankles);
  const float freedom = balance_between * (1 - square(toward_left));
  // The inverse of spread^2 * I + freedom * stance * stance^T, by Sherman and Morrison.
  const Matrix3f stiffness =
      (square_to(view.up) - freedom * along(stance) / (square(balance_spread) + freedom * stance.squaredNorm())) /
      square(balance_spread);
  springs.add(blend, error, cauchy(error.dot(stiffness * error), balance_reach) * stiffness,
              {{tilt, -rise * view.up_per_tilt()},
               {roll, -rise * view.up_per_roll()},
               {log_focal, balance_zoom * springs.dolly(blend)}});
}

}  // namespace

// These springs have no slope in log_focal. If they had, they would shorten the lens to make the travel in depth small.
void add_motion_springs(Springs& springs, const Round& round) {
  static constexpr Blend travel = hip_middle.change();
  static constexpr Blend trunk_bend = (Blend::middle(shoulders) - hip_middle).bend();
  static constexpr std::array turning_bends{Blend::half(shoulders).bend(), Blend::half(hips).bend()};
  static constexpr std::array leg_bends{Blend::middle(knees).bend(), Blend::half(knees).bend(),
                                        Blend::middle(ankles).bend(), Blend::half(ankles).bend()};
  const Matrix3f all_ways = Matrix3f::Identity();
  if (springs.has_before()) {
    springs.add(travel, springs.value(travel), square(moments_per_second / travel_speed) * all_ways);
  }
  if (!springs.has_both_neighbours()) {
    return;
  }
  const Vector3f& up = round.view.up;
  resist(springs, mass_bend, square_to(up) / square(level_acceleration) + along(up) / square(vertical_acceleration));
  resist(springs, trunk_bend, all_ways / square(trunk_acceleration));
  for (const Blend& bend : turning_bends) {
    resist(springs, bend, all_ways / square(turning_acceleration));
  }
  for (const Blend& bend : leg_bends) {
    resist(springs, bend, all_ways / square(leg_acceleration));
  }
  keep_balance(springs, round.view);
}

}  // namespace sugatami::center
