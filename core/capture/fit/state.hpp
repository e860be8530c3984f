// The unknowns of the fit.
//
// Bodies are held in the space of the shot's camera (x right, y up, z ahead, in legs), and it is the floor that is
// tilted. So a change of tilt leaves the picture as it is.
#pragma once

#include <Eigen/Geometry>
#include <array>
#include <cstdint>
#include <vector>

#include "skeleton/human.hpp"

namespace sugatami::capture {

inline constexpr int proportion_count = sizeof(skeleton::Proportions) / sizeof(float);

/// The parameters that all the frames of a shot share.
enum SharedParameter : std::uint8_t {
  log_focal_length,
  tilt,
  roll,
  anchor_height,
  log_scale_error,  ///< The network misjudges one dancer's size by much the same factor throughout.
  // The faults of a lifted 3D pose: it has its own scale, leans as a whole, and has its trunk tipped further.
  log_pose_scale,
  log_pose_trunk,
  pose_lean,
  pose_tip,
  first_proportion,  ///< The logarithm of each, over the usual one.
};
inline constexpr int shared_count = first_proportion + proportion_count;

struct Shared {
  Eigen::Matrix<float, shared_count, 1> values = decltype(values)::Zero();
  /// The dancer's usual distance over the focal length. The floor is placed by its distance below the point on the
  /// lens's axis that is so far away, which hardly depends on the tilt or the lens.
  float anchor_distance = 1;

  float focal_length() const { return std::exp(values[log_focal_length]); }
  skeleton::Proportions proportions() const;
  /// From the camera's axes to the stage's.
  Eigen::Quaternionf rotation() const;
  /// Of the camera above the floor.
  float height() const;
};

struct FrameState {
  skeleton::HumanPose pose{};
  /// Pan, tilt and the logarithm of the zoom, of a camera whose motion the film did not show.
  Eigen::Vector3f camera = Eigen::Vector3f::Zero();

  Eigen::Quaternionf camera_turn() const;
};

struct State {
  Shared shared{};
  std::vector<FrameState> frames{};
};

}  // namespace sugatami::capture
