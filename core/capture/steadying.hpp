// Undoes the turns and zooms that a film's background showed, so that the fit sees a fixed camera.
#pragma once

#include <Eigen/Geometry>
#include <span>
#include <vector>

#include "keypoints/clip.hpp"

namespace sugatami::capture {

/// From a frame's camera to the steady one, which looks the way that the camera does on average, with the first
/// frame's lens. `lens_ratio` is the true focal length over the one that the motion was measured for.
Eigen::Quaternionf turn_of(const keypoints::CameraMotion& motion, float lens_ratio = 1);

/// Moves the points of one shot, in image space, into the steady camera's picture. Every frame then has a motion, from
/// that camera. If too few had one, none has, and the points stay.
void steady(std::span<keypoints::Frame> frames, float focal_length);

/// The motion of steadied frames at a time, or none at all if they have none.
keypoints::CameraMotion motion_at(std::span<const keypoints::Frame> frames, double seconds);

}  // namespace sugatami::capture
