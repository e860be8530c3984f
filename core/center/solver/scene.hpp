// Everything that the fit of one shot knows and seeks.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <vector>

#include "center/solver/band_system.hpp"
#include "center/solver/body.hpp"
#include "center/solver/solve.hpp"

namespace sugatami::center {

/// The fit's own rate. A detector's errors last for several video frames, so a higher one would learn no more.
inline constexpr float moments_per_second = 15;

inline double moment_at_frame(std::size_t frame) {
  return static_cast<double>(frame) * moments_per_second / frames_per_second;
}

/// The unknowns that hold for a whole shot. Lengths are in legs, angles in radians.
enum Constant : std::uint8_t {
  log_focal,  ///< Of the focal length in long sides of the image.
  tilt,       ///< Positive looks down.
  roll,
  camera_height,  ///< Above the ankles of a standing dancer.
  thigh_length,   ///< The shin is the rest of the leg.
  torso_length,
  hip_width,
  shoulder_width,
  log_pose_scale,  ///< Of legs per metre of the 3D pose.
  log_pose_depth,  ///< Of the further factor that its depths need.
  pose_lean,       ///< How far the whole 3D pose is tipped toward the camera.
  pose_tip,        ///< How much further its trunk is.
  log_pose_torso,  ///< Of the further factor that its torso needs: it may place the hips higher or lower.
};
using Constants = BandSystem::Shared;

/// What is believed of the constants before the clip is seen.
struct Prior {
  Constants mean = Constants::Zero();
  Constants spread = Constants::Ones();

  static constexpr float certain = 1e-5F;  ///< A spread that no evidence overcomes.

  void expect(Constant constant, float its_mean, float its_spread) {
    mean[constant] = its_mean;
    spread[constant] = its_spread;
  }
};

/// What is known of the lens beforehand.
struct LensFacts {
  std::optional<double> fov_degrees{};
  float diagonal = 1;  ///< The image's, in long sides.
};

/// One frame of the fit.
struct Moment {
  Frame seen{};
  Body body{};
  float apparent_leg = 0;  ///< In the image. A detector's errors grow with it.
  float airborne = 0;      ///< From 0 on the floor to 1 in flight.
  float vigour = 1;        ///< The share of a dance's usual accelerations that is to be expected here.
  bool follows = false;    ///< Whether the moment before it in the list is also the one before it in time.
};

struct Scene {
  std::vector<Moment> moments{};
  Constants constants = Constants::Zero();
  keypoints::PoseSource pose_source = keypoints::PoseSource::none;
  bool has_legs = true;  ///< Whether they are seen for long enough to find the floor.
};

/// The lens and the floor in camera space.
struct View {
  explicit View(const Constants& constants) : focal(std::exp(constants[log_focal])), height(constants[camera_height]) {
    const float sin_tilt = std::sin(constants[tilt]);
    const float cos_tilt = std::cos(constants[tilt]);
    across = {std::cos(constants[roll]), std::sin(constants[roll]), 0};
    const Vector3f image_up(-across.y(), across.x(), 0);
    up = cos_tilt * image_up - sin_tilt * Vector3f::UnitZ();
    away = sin_tilt * image_up + cos_tilt * Vector3f::UnitZ();
  }

  Vector3f up_per_tilt() const { return -away; }
  Vector3f up_per_roll() const { return {-up.y(), up.x(), 0}; }

  Vector2f in_image(const Vector3f& point) const { return focal / point.z() * point.head<2>(); }
  Vector3f at_depth(const Vector2f& image, float depth) const {
    return depth * Vector3f(image.x() / focal, image.y() / focal, 1);
  }
  Vector3f direction_on_stage(const Vector3f& v) const { return {across.dot(v), up.dot(v), away.dot(v)}; }
  Vector3f direction_in_camera(const Vector3f& v) const { return v.x() * across + v.y() * up + v.z() * away; }
  /// The heading at which a dancer at this point faces the camera.
  float heading_to_camera(const Vector3f& point) const { return heading_of(-direction_on_stage(point)); }
  /// With the camera above the origin.
  Vector3f on_stage(const Vector3f& point) const { return direction_on_stage(point) + height * Vector3f::UnitY(); }

  /// How far the lower ankle is above the camera.
  float lower_ankle_rise(const Body& body) const {
    return up.dot(body.middle(ankles)) - std::abs(up.dot(body.half(ankles)));
  }

  float focal;
  float height;
  Vector3f across;  ///< The stage's axes.
  Vector3f up;
  Vector3f away;
};

}  // namespace sugatami::center
