#pragma once

#include <optional>
#include <vector>

#include "video/figure.hpp"
#include "video/image.hpp"
#include "video/link.hpp"
#include "video/registration.hpp"

namespace sugatami::video {

/// Follows the background through frames of one size that come in order, forwards or backwards. Each is measured
/// against a keyframe, and old keyframes serve again when the camera comes back, so errors do not add up with time.
class BackgroundTracker {
 public:
  /// Nothing for the first frame of a scene, or where the background is plain or hidden.
  std::optional<Link> track(double time, Pyramid frame, const std::optional<Figure>& dancer);

 private:
  struct Keyframe {
    double time = 0;
    Patches patches;
    Homography view;  ///< From the scene's first frame.
  };
  struct Previous {
    double time = 0;
    Pyramid frame;
    std::optional<Figure> dancer;
    bool is_placed = false;  ///< Whether `view_` is its own.
  };

  std::optional<Link> link_to_nearest(const Previous& current);
  std::optional<Link> link_to_previous(const Previous& current);
  Link accept(const Keyframe& keyframe, const Registration& registration, double time);
  void keep(Keyframe keyframe);

  std::vector<Keyframe> keyframes_;
  std::optional<Previous> previous_;
  Homography view_ = Homography::Identity();      ///< Of the last frame that was placed.
  Homography velocity_ = Homography::Identity();  ///< To that frame from the one before.
};

}  // namespace sugatami::video
