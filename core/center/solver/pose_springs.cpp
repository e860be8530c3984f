#include <Eigen/Geometry>
#include <algorithm>
#include <optional>

#include "center/solver/pose.hpp"
#include "center/solver/sighting.hpp"
#include "center/solver/terms.hpp"

namespace sugatami::center {
namespace {

// A network's error in one joint, in legs, and how much of it is still there a moment later.
constexpr float pose_side_spread = 0.024F;
constexpr float pose_depth_spread = 0.044F;
constexpr float mediapipe_depth_spread = 0.12F;
constexpr float pose_memory = 0.8F;
constexpr float pose_reach = 4.5F;  // spreads

enum class Part : std::uint8_t { torso, collar, pelvis, legs };

/// Differences between joints, chosen so that their errors are nearly independent and the pose's origin drops out.
struct Contrast {
  Part part;
  Blend blend;
  float variance;  ///< In units of one joint's.
};

constexpr std::array contrasts{
    Contrast{Part::torso, Blend::middle(shoulders) - Blend::middle(hips), 1},
    Contrast{Part::collar, Blend::half(shoulders), 0.5F},
    Contrast{Part::pelvis, Blend::half(hips), 0.5F},
    Contrast{Part::legs, Blend::middle(ankles) - Blend::middle(hips), 1},
    Contrast{Part::legs, Blend::middle(knees) - 0.5F * (Blend::middle(hips) + Blend::middle(ankles)), 0.75F},
    Contrast{Part::legs, Blend::half(knees), 0.5F},
    Contrast{Part::legs, Blend::half(ankles), 0.5F},
};

bool poses_legs(const Frame& frame) {
  constexpr std::array legs{Joint::left_knee, Joint::right_knee, Joint::left_ankle, Joint::right_ankle};
  return shows_legs(frame) && std::ranges::all_of(legs, [&](Joint joint) { return frame.pose[joint].known; });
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
    if (contrast.part == Part::legs && !has_legs) {
      continue;
    }
    const Blend blend = pose_before ? contrast.blend.news(memory) : contrast.blend;
    const Vector3f fitted = springs.value(blend);
    Vector3f error = fitted - value_in(*pose, contrast.blend);
    if (pose_before) {
      error += memory * value_in(*pose_before, contrast.blend);
    }
    const Matrix3f stiffness = joint_stiffness / (contrast.variance * (1 - square(memory)));
    const Vector3f per_lean = -sideways.cross(fitted);
    springs.add(blend, error, cauchy(error.dot(stiffness * error), pose_reach) * stiffness,
                {{log_pose_scale, -fitted},
                 {log_pose_depth, -ray.dot(fitted) * ray},
                 {pose_lean, per_lean},
                 {pose_tip, contrast.part <= Part::collar ? per_lean : Vector3f::Zero()},
                 {log_pose_torso, contrast.part == Part::torso ? (-fitted).eval() : Vector3f::Zero()},
                 {log_focal, -turn_per_zoom.cross(fitted)}});
  }
}

}  // namespace sugatami::center
