#include <Eigen/Geometry>
#include <algorithm>

#include "center/solver/terms.hpp"

namespace sugatami::center {
namespace {

// How much lengths seem to vary, in legs. The spine bends and the shoulders shrug.
constexpr float leg_bone_spread = 0.012F;
constexpr float torso_spread = 0.02F;
constexpr float hip_width_spread = 0.01F;
constexpr float shoulder_width_spread = 0.02F;
constexpr float bone_reach = 3.0F;  // spreads
constexpr float bone_damping = 0.01F;

// How far a dancer strays from a plain stance, in legs.
constexpr float trunk_side_spread = 0.2F;
constexpr float trunk_forward_spread = 0.2F;
constexpr float trunk_reach = 0.2F;
constexpr float trunk_forward = 0.02F;
constexpr float twist_spread = 0.08F;
constexpr float pelvis_level_spread = 0.05F;
constexpr float knee_side_spread = 0.1F;
constexpr float knee_forward_spread = 0.3F;
constexpr float knee_backward_spread = 0.03F;
constexpr float knee_turnout = 0.3F;  // radians
constexpr float stride_spread = 0.4F;
constexpr float stance_half_width = 0.15F;

constexpr Blend trunk = Blend::middle(shoulders) - Blend::middle(hips);
constexpr Blend hip_span = 2 * Blend::half(hips);
constexpr Blend shoulder_span = 2 * Blend::half(shoulders);
constexpr Blend ankle_half = Blend::half(ankles);
constexpr auto thighs = on_both_sides([](Side side) { return Blend::joint(knees, side) - Blend::joint(hips, side); });
constexpr auto shins = on_both_sides([](Side side) { return Blend::joint(ankles, side) - Blend::joint(knees, side); });
constexpr auto knee_bends = on_both_sides([](Side side) { return 0.5F * (thighs[side] - shins[side]); });

/// The length is `base + factor * constant`.
struct Bone {
  const Blend& blend;
  Constant constant;
  float spread;
  float base = 0;
  float factor = 1;
};

// The stiffness across the bone exerts no force. It stands for the curvature that Gauss-Newton leaves out, without
// which a bone that lies square to the ray would swing wildly in depth.
void keep_length(Springs& springs, const Round& round, const Bone& bone) {
  const Vector3f vector = springs.value(bone.blend);
  const Vector3f direction = vector.normalized();
  const float length = bone.base + bone.factor * springs.constants()[bone.constant];
  const float excess = vector.norm() - length;
  const float spread = round.between(2, 1) * bone.spread;
  const float weight = cauchy(square(excess), bone_reach * spread) / square(spread);
  const float across = bone_damping + std::abs(excess) / std::max(length, 0.1F);
  springs.add(bone.blend, excess * direction, weight * (along(direction) + across * square_to(direction)),
              {{bone.constant, -bone.factor * direction}});
}

void keep_trunk_upright(Springs& springs, const View& view, const Vector3f& forward) {
  const Vector3f vector = springs.value(trunk);
  const float rise = view.up.dot(vector);
  const Vector3f error = vector - rise * view.up - trunk_forward * forward;
  const Matrix3f stiffness =
      along(forward) / square(trunk_forward_spread) + along(forward.cross(view.up)) / square(trunk_side_spread);
  springs.add(trunk, error, cauchy(error.squaredNorm(), trunk_reach) * stiffness,
              {{tilt, -rise * view.up_per_tilt()}, {roll, -rise * view.up_per_roll()}});
}

void keep_hips_under_shoulders(Springs& springs, const View& view) {
  static constexpr Blend hip_half = Blend::half(hips);
  const float ratio = springs.constants()[hip_width] / std::max(springs.constants()[shoulder_width], 0.1F);
  const Blend twist = hip_half - 0.5F * ratio * shoulder_span;
  springs.add(twist, springs.value(twist), Matrix3f::Identity() / square(twist_spread));
  springs.add(hip_half, springs.value(hip_half), along(view.up) / square(pelvis_level_spread));
}

// A knee is a hinge whose axis is about the line of the hips, turned out a little.
void bend_knee_forward(Springs& springs, const View& view, const Vector3f& forward, Side side) {
  const Body& body = springs.moment().body;
  const Vector3f leg = (body.joint(hips, side) - body.joint(ankles, side)).normalized();
  const Vector3f hinge = forward.cross(view.up) - sign_of(side) * knee_turnout * forward;
  const Vector3f ahead = leg.cross(hinge).normalized();
  const Vector3f bend = springs.value(knee_bends[side]);
  const float spread = bend.dot(ahead) > 0 ? knee_forward_spread : knee_backward_spread;
  springs.add(knee_bends[side], bend,
              along(ahead) / square(spread) + along(ahead.cross(leg)) / square(knee_side_spread));
}

}  // namespace

Vector3f forward_of(const Body& body, const View& view) {
  return view.up.cross(body.half(shoulders) + body.half(hips)).normalized();
}

void add_anatomy_springs(Springs& springs, const Round& round) {
  const View& view = round.view;
  const Vector3f forward = forward_of(springs.moment().body, view);
  keep_length(springs, round, {trunk, torso_length, torso_spread});
  keep_length(springs, round, {hip_span, hip_width, hip_width_spread});
  keep_length(springs, round, {shoulder_span, shoulder_width, shoulder_width_spread});
  for (const Side side : sides) {
    keep_length(springs, round, {thighs[side], thigh_length, leg_bone_spread});
    keep_length(springs, round, {shins[side], thigh_length, leg_bone_spread, 1, -1});
    bend_knee_forward(springs, view, forward, side);
  }
  keep_trunk_upright(springs, view, forward);
  keep_hips_under_shoulders(springs, view);
  springs.add(ankle_half, springs.value(ankle_half) - stance_half_width * forward.cross(view.up),
              Matrix3f::Identity() / square(stride_spread));
}

}  // namespace sugatami::center
