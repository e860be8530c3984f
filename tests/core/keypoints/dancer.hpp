// A generated dancer, and the orders in which detectors would list its points.
#pragma once

#include <Eigen/Core>
#include <string>
#include <string_view>
#include <vector>

#include "keypoints/recording.hpp"

namespace sugatami::keypoints::test {

inline const Eigen::Vector2f image_size(1920, 1080);

struct Dancer {
  Eigen::Vector2f hips{600, 500};  ///< Pixels, in frame 0.
  Eigen::Vector2f step{4, 0};      ///< Pixels a frame.
  float torso = 150;               ///< Pixels.

  /// Metres from the hip midpoint, on the axes of `PosePoint`. A part is "nose", "left_knee" and so on.
  static Eigen::Vector3f pose(std::string_view part, int frame);
  Eigen::Vector2f pixel(std::string_view part, int frame) const;
  Eigen::Vector2f fraction(std::string_view part, int frame) const;
};

/// The parts that a layout lists, as its makers document them.
std::vector<std::string> parts_of(Layout layout);
/// The part that each `Joint` is.
std::vector<std::string> joint_parts();

/// Whether every joint that the layout has is where the dancer's is, in pixels.
bool shows(const PerJoint<ImagePoint>& joints, Layout layout, int frame, const Dancer& dancer = {});
bool shows_pose(const PerJoint<PosePoint>& joints, Layout layout, int frame);

}  // namespace sugatami::keypoints::test
