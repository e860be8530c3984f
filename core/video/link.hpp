#pragma once

#include "video/motion.hpp"

namespace sugatami::video {

/// The camera's motion between two frames, which go by their times. Links from separate runs through a film fit
/// together wherever the runs share a frame.
struct Link {
  double reference = 0;
  double frame = 0;
  Motion motion{};
  double focal_weight = 0;  ///< As in `Fit`.
};

}  // namespace sugatami::video
