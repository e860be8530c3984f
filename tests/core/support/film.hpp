// Films a generated dancer with a fixed camera, and gives the keypoints that a detector would.
#pragma once

#include <Eigen/Core>

#include "keypoints/clip.hpp"
#include "support/dancer.hpp"

namespace sugatami::testing {

struct Filming {
  Eigen::Vector2f image_size{1920, 1080};
  float fov_degrees = 64;  ///< Across the long side.
  float tilt_degrees = 3;  ///< Positive looks down.
  float roll_degrees = 0;
  Eigen::Vector3f camera{0, 1.3F, -5};  ///< Legs from the stage's origin.
  double frames_per_second = 30;

  float noise = 0;  ///< The spread of each joint's drifting error, in legs. A poor detector has 0.02.
  unsigned seed = 1;
  bool heels_and_toes = false;

  keypoints::PoseSource pose_source = keypoints::PoseSource::none;
  float pose_lean = 0;  ///< Radians that the 3D pose is tipped toward the camera.
  float pose_tip = 0;   ///< Further radians for its trunk.
};

keypoints::Clip film(const Dance& dance, const Filming& filming = {});

}  // namespace sugatami::testing
