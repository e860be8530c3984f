// What the network sees: the keypoints in a crop that follows the dancer, so that neither her place in the image nor
// the lens matters.
#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "keypoints/clip.hpp"

namespace sugatami::capture {

/// A camera at the real one's place that looks straight at the hips. Its image's unit is about one leg.
struct Crop {
  Eigen::Matrix3f axes = Eigen::Matrix3f::Identity();  ///< In the real camera's space.
  float size = 1;                                      ///< The tangent of the angle that its unit spans.

  Eigen::Vector2f project(const Eigen::Vector3f& ray) const;
  Eigen::Vector3f ray_through(const Eigen::Vector2f& point) const;
};

/// The axes of a camera that has panned and tilted, but not rolled, to look along a ray.
Eigen::Matrix3f axes_along(const Eigen::Vector3f& ray);

struct Viewing {
  float focal_length = 1;  ///< In the image's long sides. A rough one will do.
  keypoints::PoseSource pose_source = keypoints::PoseSource::none;
  bool camera_known = true;  ///< If not, the network is not shown how the dancer moves through the image.
};

inline constexpr Eigen::Index features_a_joint = 5;
inline constexpr Eigen::Index feature_count = features_a_joint * keypoints::joint_count + 6;

struct Features {
  std::vector<Crop> crops{};
  std::vector<keypoints::PerJoint<Eigen::Vector2f>> points{};  ///< In the crops, with gaps bridged.
  Eigen::MatrixXf values{};                                    ///< A column for each frame.
  float pose_leg = 1;                                          ///< Thigh + shin in the 3D pose.
};

/// The frames are 30 a second and in image space, and one at least shows a torso.
Features make_features(std::span<const keypoints::Frame> frames, const Viewing& viewing);

}  // namespace sugatami::capture
