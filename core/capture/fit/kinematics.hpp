// The quantities that residuals are made of, each with its Jacobian.
#pragma once

#include <Eigen/Geometry>

#include "capture/fit/freedoms.hpp"
#include "capture/fit/linearised.hpp"
#include "capture/fit/state.hpp"

namespace sugatami::capture {

/// What follows from the shared parameters alone.
struct Setting {
  Setting(const Shared& parameters, const Freedoms& free);

  const Shared& shared;
  const Freedoms& freedoms;
  float focal_length;
  skeleton::HumanSkeleton human;
  /// The derivative of each joint's offset from its parent, by the logarithm of each proportion.
  std::array<skeleton::PerHumanJoint<Eigen::Vector3f>, proportion_count> stretches;
  Linearised up;             ///< On the camera's axes.
  Linearised camera_height;  ///< In x.
};

/// One frame of the fit. Vectors are on the axes of the shot's camera.
class Kinematics {
 public:
  /// `aim` is the middle of the frame's crop in the image.
  Kinematics(const Setting& shot, const FrameState& frame, const Eigen::Vector2f& aim);

  const Setting& setting;
  const FrameState& state;

  const skeleton::HumanPose& world() const { return world_; }

  Linearised position(skeleton::Human joint) const;
  Linearised axis(skeleton::Human joint, int axis) const;

  /// Of a joint above the floor, in x.
  Linearised height(skeleton::Human joint) const;

  /// A joint in the image, and the logarithm of the length that a leg has there.
  Linearised projection(skeleton::Human joint) const;

  /// A vector that was given on the crop's axes.
  Linearised from_crop(const Eigen::Vector3f& vector) const;
  Linearised to_crop(Linearised vector) const;

 private:
  /// Calls `add` with the column, axis and pivot of each free turn that moves a joint's segment.
  template <class Add>
  void for_each_turn(std::optional<std::size_t> joint, Add add) const;

  skeleton::HumanPose world_;
  skeleton::PerHumanJoint<Eigen::Matrix3f> axes_;
  Eigen::Matrix3f camera_axes_;
  Eigen::Matrix3f crop_axes_;
  Eigen::Vector3f crop_turn_;  ///< Of the crop, by the logarithm of the focal length.
  float focal_length_;
};

}  // namespace sugatami::capture
