// Joins the links between frames into each frame's camera motion.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "keypoints/clip.hpp"
#include "video/link.hpp"

namespace sugatami::video {

struct CameraPath {
  /// Degrees across the long side in each shot's first frame. A wide enough turn shows it; else it is `usual_fov`.
  double fov = usual_fov;
  /// For each frame; nothing where no link reaches it. Across such a gap the camera is taken to have kept still, unless
  /// a link spans it. In a shot with a fixed camera, each is exactly no motion.
  std::vector<std::optional<keypoints::CameraMotion>> frames{};
  std::vector<keypoints::TimeSpan> moves{};  ///< Where the picture moves by more than 0.5% of its long side a second.
};

/// `times` and `cuts` rise. Links may lead through frames that are not among `times`.
CameraPath solve_camera_path(std::span<const double> times, std::span<const double> cuts, std::span<const Link> links);

}  // namespace sugatami::video
