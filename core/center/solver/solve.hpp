// Finds where a dancer's hips and feet are on the stage, from keypoints seen by a fixed camera.
//
// Stage space: x to image right, y up, z away from the camera, level with the floor. The unit is the dancer's leg
// (thigh + shin). A heading is the turn about y in radians, as MMD applies it: the quaternion (0, sin h/2, 0, cos h/2)
// turns a model that faces the camera (-z) to face (-sin h, 0, -cos h). Headings are continuous, never wrapped.
#pragma once

#include <Eigen/Core>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "keypoints/clip.hpp"
#include "report/error.hpp"

namespace sugatami::center {

inline constexpr double frames_per_second = 30;

/// The nearest output frame.
inline std::size_t frame_at(double seconds) {
  return static_cast<std::size_t>(std::lround(seconds * frames_per_second));
}

struct SolveSettings {
  std::optional<double> fov_degrees{};  ///< Across the image's long side; estimated if absent.
};

struct Foot {
  /// y is 0 with the foot flat on the floor, and never below. Exactly constant, as is the heading, while planted.
  Eigen::Vector3f ankle = Eigen::Vector3f::Zero();
  float heading = 0;
  bool planted = false;
  float pitch = 0;  ///< Radians that the toes point down. It never takes them below the floor, and is 0 on it.
};

struct Stance {
  /// The hip midpoint: x = z = 0 in the first frame, and y = 0 when standing straight.
  Eigen::Vector3f hips = Eigen::Vector3f::Zero();
  float heading = 0;
  std::array<Foot, 2> feet{};  ///< Left, right.
};

struct Camera {
  double fov_degrees = 0;   ///< Across the image's long side.
  double tilt_degrees = 0;  ///< Positive looks down.
  double roll_degrees = 0;
  Eigen::Vector3d position = Eigen::Vector3d::Zero();    ///< y is the height above the floor.
  Eigen::Vector2d image_size = Eigen::Vector2d::Zero();  ///< Pixels: the clip's, or else the size that was assumed.
};

enum class Doubt : std::uint8_t { dancer_lost, legs_hidden, poor_fit, cut, camera_moved };

struct UnreliableSpan {
  std::size_t first = 0;  ///< Frames of the solution, both included.
  std::size_t last = 0;
  Doubt doubt{};
};

struct Solution {
  std::vector<Stance> frames{};  ///< 30 a second from the clip's first frame to its last. All numbers are finite.
  Camera camera{};               ///< Of the longest shot, as are the proportions.
  float torso_length = 0;        ///< From the hip midpoint to the neck.
  float hip_width = 0;           ///< Between the hip joints.
  bool legs_in_view = true;      ///< If not, the track comes from the body's size, and the feet mean nothing.
  bool used_pose = false;        ///< False also where the clip has a 3D pose that does not match its image points.
  std::size_t mended_swaps = 0;  ///< Input frames in which left and right were exchanged back.
  std::vector<UnreliableSpan> unreliable{};
};

/// Refuses with `no_person` if a torso is seen in fewer than two frames, and with `not_a_body` if the points cannot be
/// a person, and with `clip_too_long` past `keypoints::max_minutes`. A field of view outside 1 to 179 degrees is
/// ignored.
Result<Solution> solve(const keypoints::Clip& clip, const SolveSettings& settings = {});

}  // namespace sugatami::center
