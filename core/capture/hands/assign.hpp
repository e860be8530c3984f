// Decides which hand each sighting is of. A detector's crop may hold the other hand, or none.
#pragma once

#include <Eigen/Geometry>
#include <array>
#include <vector>

#include "capture/performance.hpp"
#include "keypoints/clip.hpp"

namespace sugatami::capture::hands {

/// One hand in one sample.
struct Assignment {
  const keypoints::HandSighting* sighting = nullptr;  ///< Null where there is none.
  /// From the axes of the ray to the hand, along which a detector's crop looks, to the camera's and the forearm's.
  Eigen::Quaternionf ray_to_camera = Eigen::Quaternionf::Identity();
  Eigen::Quaternionf ray_to_forearm = Eigen::Quaternionf::Identity();
};

/// For the left and the right, an assignment a sample. It points into `clip`.
std::array<std::vector<Assignment>, 2> assign_sightings(const Performance& performance, const keypoints::Clip& clip);

}  // namespace sugatami::capture::hands
