// Films a motion, and gives the keypoints of a detector that never errs.
#pragma once

#include <Eigen/Geometry>

#include "keypoints/clip.hpp"
#include "simulation/motion.hpp"
#include "simulation/random.hpp"

namespace sugatami::simulation {

struct Camera {
  Eigen::Vector2f image_size{1920, 1080};
  float fov_degrees = 64;  ///< Across the long side.
  float tilt_degrees = 3;  ///< Positive looks down.
  float roll_degrees = 0;
  Eigen::Vector3f position{0, 1.4F, -5};
  double frame_rate = 30;

  Eigen::Quaternionf rotation() const;
  /// A point of the stage on the camera's axes.
  Eigen::Vector3f see(const Eigen::Vector3f& point) const;
  Eigen::Vector2f pixel_of(const Eigen::Vector3f& seen) const;
};

/// The joint that carries a keypoint.
skeleton::Human carrier_of(keypoints::Joint keypoint);

/// Where the keypoints of a usual body lie on the stage.
keypoints::PerJoint<Eigen::Vector3f> keypoints_of(const skeleton::HumanPose& pose);

/// Every keypoint in every frame, with an exact 3D pose that is seen along the ray to the hips.
keypoints::Clip film(const Motion& motion, const Camera& camera = {});

/// A camera as people set one up, far enough away to keep the dancer in view.
Camera random_camera(Random& random, const Motion& motion);

}  // namespace sugatami::simulation
