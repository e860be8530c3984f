#include <Eigen/Geometry>
#include <algorithm>

#include "center/solver/terms.hpp"

namespace sugatami::center {
namespace {

// How far a dancer strays from a plain stance, in legs.
constexpr float trunk_side_spread = 0.1F;
constexpr float trunk_forward_spread = 0.33F;
constexpr float trunk_lean = 0.042F;  // forward, on average
constexpr float trunk_reach = 0.36F;
constexpr float twist_spread = 0.1F;
constexpr float pelvis_level_spread = 0.05F;
constexpr float shoulder_level_spread = 0.023F;
constexpr float level_reach = 0.59F;  // spreads
constexpr float stride_spread = 1.1F;
constexpr float stance_half_width = 0.074F;

// How far a knee is from the line between its hip and ankle, in legs.
constexpr float knee_forward_spread = 0.3F;
constexpr float knee_forward_reach = 0.35F;
constexpr float knee_backward_spread = 0.0095F;
constexpr float knee_backward_spread_at_start = 0.036F;
constexpr float knee_side_spread = 0.048F;
constexpr float knee_swivel = 0.24F;   // radians: the further the knee is out, the more it strays to the side
constexpr float knee_turnout = 0.25F;  // radians

constexpr Blend trunk = Blend::middle(shoulders) - Blend::middle(hips);
constexpr Blend hip_span = 2 * Blend::half(hips);
constexpr Blend shoulder_span = 2 * Blend::half(shoulders);
constexpr Blend twist = Blend::half(hips) - usual::hip_width / usual::shoulder_width * Blend::half(shoulders);
constexpr Blend ankle_half = Blend::half(ankles);
constexpr auto knee_bends = on_both_sides([](Side side) {
  return Blend::joint(knees, side) - 0.5F * (Blend::joint(hips, side) + Blend::joint(ankles, side));
});

void keep_trunk_upright(Springs& springs, const Round& round, const Vector3f& forward) {
  const View& view = round.view;
  const Vector3f vector = springs.value(trunk);
  const float rise = view.up.dot(vector);
  const Vector3f error = vector - rise * view.up - trunk_lean * forward;
  const Matrix3f stiffness =
      along(forward) / square(trunk_forward_spread) + along(forward.cross(view.up)) / square(trunk_side_spread);
  springs.add(trunk, error, round.trust.posture * cauchy(error.squaredNorm(), trunk_reach) * stiffness,
              {{tilt, -rise * view.up_per_tilt()}, {roll, -rise * view.up_per_roll()}});
}

void keep_level(Springs& springs, const Round& round, const Blend& span, float spread) {
  const View& view = round.view;
  const Vector3f vector = springs.value(span);
  const float rise = view.up.dot(vector);
  const float weight = round.trust.posture * cauchy(square(rise), level_reach * spread) / square(spread);
  springs.add(span, rise * view.up, weight * along(view.up),
              {{tilt, view.up_per_tilt().dot(vector) * view.up}, {roll, view.up_per_roll().dot(vector) * view.up}});
}

// A knee is a hinge whose axis is about the line of the hips, turned out a little.
void bend_knee_forward(Springs& springs, const Round& round, const Vector3f& forward, Side side) {
  const Body& body = springs.moment().body;
  const Vector3f leg = (body.joint(hips, side) - body.joint(ankles, side)).normalized();
  const Vector3f hinge = forward.cross(round.view.up) - sign_of(side) * knee_turnout * forward;
  const Vector3f ahead = leg.cross(hinge).normalized();
  const Vector3f bend = springs.value(knee_bends[side]);
  const float out = bend.dot(ahead);
  const float ahead_weight = out > 0 ? cauchy(square(out), knee_forward_reach) / square(knee_forward_spread)
                                     : 1 / square(round.between(knee_backward_spread_at_start, knee_backward_spread));
  const float side_weight = 1 / square(knee_side_spread + knee_swivel * bend.norm());
  springs.add(knee_bends[side], bend,
              round.trust.posture * (ahead_weight * along(ahead) + side_weight * along(ahead.cross(leg))));
}

}  // namespace

Vector3f forward_of(const Body& body, const View& view) {
  return view.up.cross(body.half(shoulders) + body.half(hips)).normalized();
}

void add_posture_springs(Springs& springs, const Round& round) {
  const Vector3f forward = forward_of(springs.moment().body, round.view);
  const Matrix3f all_ways = round.trust.posture * Matrix3f::Identity();
  keep_trunk_upright(springs, round, forward);
  keep_level(springs, round, hip_span, pelvis_level_spread);
  keep_level(springs, round, shoulder_span, shoulder_level_spread);
  springs.add(twist, springs.value(twist), all_ways / square(twist_spread));
  springs.add(ankle_half, springs.value(ankle_half) - stance_half_width * forward.cross(round.view.up),
              all_ways / square(stride_spread));
  for (const Side side : sides) {
    bend_knee_forward(springs, round, forward, side);
  }
}

}  // namespace sugatami::center
