#include <Eigen/Geometry>
#include <algorithm>
#include <optional>

#include "center/solver/pose.hpp"
#include "center/solver/sighting.hpp"
#include "center/solver/terms.hpp"

namespace sugatami::center {
namespace {

// A network's error in one joint, in legs, and how much of it is still there a moment later.
constexpr float pose_side_spread = 0.021F;
constexpr float pose_depth_spread = 0.042F;
constexpr float mediapipe_depth_spread = 0.12F;
constexpr float pose_memory = 0.8F;
constexpr float pose_reach = 5.8F;  // spreads

/// Differences between joints, chosen so that their errors are nearly independent and the pose's origin drops out.
struct Contrast {
  Blend now;
  Blend before;
  float variance;  ///< In units of one joint's.
  bool of_trunk;
  bool of_legs;
};

constexpr Contrast contrast(const Blend& blend, float variance, bool of_trunk, bool of_legs) {
  return {blend, blend.shifted(-1), variance, of_trunk, of_legs};
}

constexpr std::array contrasts{
    contrast(Blend::middle(shoulders) - Blend::middle(hips), 1, true, false),
    contrast(Blend::half(shoulders), 0.5F, true, false),
    contrast(Blend::half(hips), 0.5F, false, false),
    contrast(Blend::middle(ankles) - Blend::middle(hips), 1, false, true),
    contrast(Blend::middle(knees) - 0.5F * (Blend::middle(hips) + Blend::middle(ankles)), 0.75F, false, true),
    contrast(Blend::half(knees), 0.5F, false, true),
    contrast(Blend::half(ankles), 0.5F, false, true),
};

bool poses_legs(const Frame& frame) {
  const auto legs = std::span(frame.pose).subspan(std::to_underlying(Joint::left_knee), 4);
  return shows_legs(frame) && std::ranges::all_of(legs, &keypoints::PosePoint::known);
}

Vector3f value_in(const Body& body, const Blend& blend) {
  Vector3f sum = Vector3f::Zero();
  for (const auto& term : blend.terms()) {
    sum += term.weight * body.vectors.col(term.vector);
  }
  return sum;
}

}  // namespace

// The errors are a first-order autoregression, so the spring acts on error - memory * (the error before).
// Slopes are taken at the fitted body: at the noisy pose, they would favour shrinking the pose to shrink its noise.
void add_pose_springs(Springs& springs, keypoints::PoseSource source) {
  if (source == keypoints::PoseSource::none || !shows_torso(springs.moment().seen)) {
    return;
  }
  const auto pose_at = [&](int later) {
    const Moment& moment = springs.moment(later);
    return corrected_pose(moment.seen, moment.body.middle(hips).normalized(), springs.constants());
  };
  const std::optional<Body> pose = pose_at(0);
  if (!pose) {
    return;
  }
  const std::optional<Body> pose_before = springs.has_before() ? pose_at(-1) : std::nullopt;
  const float memory = pose_before ? pose_memory : 0;

  const Vector3f ray = springs.moment().body.middle(hips).normalized();
  const Vector3f sideways = along_ray(ray).col(0);
  const Vector3f turn_per_zoom = ray.z() * ray.cross(Vector3f::UnitZ());
  const float depth_spread = source == keypoints::PoseSource::mediapipe ? mediapipe_depth_spread : pose_depth_spread;
  const Matrix3f joint_stiffness = square_to(ray) / square(pose_side_spread) + along(ray) / square(depth_spread);
  const bool has_legs = poses_legs(springs.moment().seen) && (!pose_before || poses_legs(springs.moment(-1).seen));

  for (const Contrast& contrast : contrasts) {
    if (contrast.of_legs && !has_legs) {
      continue;
    }
    const Blend blend = pose_before ? contrast.now - memory * contrast.before : contrast.now;
    const Vector3f fitted = springs.value(blend);
    Vector3f error = fitted - value_in(*pose, contrast.now);
    if (pose_before) {
      error += memory * value_in(*pose_before, contrast.now);
    }
    const Matrix3f stiffness = joint_stiffness / (contrast.variance * (1 - square(memory)));
    const Vector3f per_lean = -sideways.cross(fitted);
    springs.add(blend, error, cauchy(error.dot(stiffness * error), pose_reach) * stiffness,
                {{log_pose_scale, -fitted},
                 {log_pose_depth, -ray.dot(fitted) * ray},
                 {pose_lean, per_lean},
                 {pose_tip, contrast.of_trunk ? per_lean : Vector3f::Zero()},
                 {log_focal, -turn_per_zoom.cross(fitted)}});
  }
}

}  // namespace sugatami::center
