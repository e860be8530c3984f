// How the picture changes when a camera turns and zooms on the spot.
// Points are measured from the picture's centre, x right and y up, in lengths of its long side.
#pragma once

#include <Eigen/Core>
#include <span>

namespace sugatami::video {

/// The lens that is assumed until the motion shows another: 64 degrees across the long side, as on a phone.
inline constexpr double usual_fov = 64;
inline constexpr double usual_focal = 0.8001673;

/// Takes points of one frame to another.
using Homography = Eigen::Matrix3d;

Eigen::Vector2d transformed(const Homography& homography, const Eigen::Vector2d& point);

/// How far the point that moves most goes, of four towards the picture's corners.
double displacement(const Homography& homography);

/// A frame's camera against that of a reference frame, with the angles and zoom of `keypoints::CameraMotion`.
struct Motion {
  double pan = 0;
  double tilt = 0;
  double roll = 0;
  double zoom = 1;
  double focal = usual_focal;  ///< The reference's.

  Eigen::Matrix3d rotation() const;
  Homography homography() const;  ///< From the reference to the frame.
};

/// One piece of the scene in the reference and in the frame.
struct Match {
  Eigen::Vector2d from;
  Eigen::Vector2d to;
  Eigen::Matrix2d weight = Eigen::Matrix2d::Identity();  ///< At most 1 each way. A straight edge has none along itself.

  double error(const Homography& homography) const;
};

/// How firmly a fit holds each part of the motion where it started, in matches of full weight.
struct Priors {
  static constexpr double fixed = 1e9;
  double shift = 1e-6;
  double roll_and_zoom = 1e-6;
  double focal = fixed;
};

struct Fit {
  Motion motion;
  double shift_weight = 0;  ///< How many matches' worth fix the picture's shift in its least certain direction.
  double focal_weight = 0;  ///< A match's variance over this is that of the logarithm of the focal length.
};

/// Gauss-Newton under the Geman-McClure loss: a match that is off by much more than `sigma` has no say.
Fit fit_motion(std::span<const Match> matches, const Motion& start, double sigma, const Priors& priors);

/// The motion for a given lens that moves the middle of the picture most nearly as `homography` does.
Motion closest_motion(const Homography& homography, double focal);

}  // namespace sugatami::video
