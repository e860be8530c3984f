#include "center/solver/priors.hpp"

#include <algorithm>
#include <cmath>

#include "center/solver/excerpts.hpp"
#include "center/solver/pose.hpp"
#include "center/solver/series.hpp"
#include "center/solver/sighting.hpp"

namespace sugatami::center {
namespace {

constexpr float usual_fov = 71.3F;  // degrees across the diagonal: a phone's video, 64 across the long side
constexpr double narrowest_fov = 1;
constexpr double widest_fov = 179;
constexpr float usual_tilt = 5 * degree;
constexpr float usual_height = 1.5F;  // legs

// Spreads for a clip of ten seconds, in the constants' own units. Most are narrower than cameras and people really
// vary, because the springs count each moment as fresh evidence while a detector repeats its mistakes.
constexpr float ten_seconds = 10 * moments_per_second;
constexpr float focal_spread = 0.12F;
constexpr float focal_spread_without_pose = 0.06F;
constexpr float tilt_spread = 0.19F;
constexpr float roll_spread = 0.01F;
constexpr float height_spread = 1.1F;
constexpr float thigh_prior_spread = 0.011F;
constexpr float torso_prior_spread = 0.028F;
constexpr float width_prior_spread = 0.05F;
constexpr float pose_scale_spread = 0.3F;
constexpr float pose_stretch_spread = 0.012F;
constexpr float mediapipe_stretch_spread = 0.2F;
constexpr float pose_torso_spread = 0.065F;
constexpr float lean_spread = 0.22F;
constexpr float tip_spread = 0.4F;

float log_focal_of(float fov_degrees) { return -std::log(2 * std::tan(fov_degrees * degree / 2)); }

/// The angle of the line from the feet, or else the hips, to the shoulders. A small one is more likely the dancer's
/// own.
float guess_roll(const Scene& scene) {
  constexpr float level_enough = 10 * degree;
  Vector2f up = Vector2f::Zero();
  for (const Moment& moment : scene.moments) {
    if (shows_torso(moment.seen)) {
      up += *seen_middle(moment.seen, shoulders) - *seen_middle(moment.seen, shows_legs(moment.seen) ? ankles : hips);
    }
  }
  const float angle = std::atan2(-up.x(), up.y());
  return angle * ease(std::abs(angle) / level_enough - 1);
}

float guess_pose_leg(const Scene& scene) {
  constexpr float shortest_leg = 0.01F;  // metres
  std::vector<float> legs;
  for (const Moment& moment : scene.moments) {
    if (const auto pose = corrected_pose(moment.seen, Vector3f::UnitZ(), Constants::Zero())) {
      legs.push_back(pose->middle(shoulders).norm() / usual::torso);
    }
  }
  return std::max(median(std::move(legs), 1), shortest_leg);
}

}  // namespace

Prior prior_for(const Scene& scene, const LensFacts& lens) {
  const bool has_pose = scene.pose_source != keypoints::PoseSource::none;
  const bool is_mediapipe = scene.pose_source == keypoints::PoseSource::mediapipe;
  const float likely_roll = guess_roll(scene);
  Prior prior;
  prior.expect(log_focal, log_focal_of(usual_fov) + std::log(lens.diagonal),
               has_pose && !is_mediapipe ? focal_spread : focal_spread_without_pose);
  prior.expect(tilt, usual_tilt, tilt_spread);
  prior.expect(roll, likely_roll, roll_spread + std::abs(likely_roll));
  prior.expect(camera_height, usual_height, height_spread);
  prior.expect(thigh_length, usual::thigh, thigh_prior_spread);
  prior.expect(torso_length, usual::torso, torso_prior_spread);
  prior.expect(hip_width, usual::hip_width, width_prior_spread);
  prior.expect(shoulder_width, usual::shoulder_width, width_prior_spread);
  prior.expect(log_pose_scale, -std::log(guess_pose_leg(scene)), pose_scale_spread);
  prior.expect(log_pose_depth, 0, is_mediapipe ? mediapipe_stretch_spread : pose_stretch_spread);
  prior.expect(pose_lean, 0, lean_spread);
  prior.expect(pose_tip, 0, tip_spread);
  prior.expect(log_pose_torso, 0, pose_torso_spread);
  prior.spread *= std::sqrt(ten_seconds / static_cast<float>(std::min(scene.moments.size(), most_excerpt_moments)));

  if (!scene.has_legs) {
    // The torso is then the only ruler, and only the floor tells of the lens.
    prior.spread[torso_length] = prior.spread[log_focal] = Prior::certain;
  }
  if (const double fov = lens.fov_degrees.value_or(0); fov >= narrowest_fov && fov <= widest_fov) {
    prior.expect(log_focal, log_focal_of(static_cast<float>(fov)), Prior::certain);
  }
  return prior;
}

}  // namespace sugatami::center
