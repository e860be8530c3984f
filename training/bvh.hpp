// Reads motion capture.
#pragma once

#include <Eigen/Geometry>
#include <string>
#include <vector>

#include "skeleton/skeleton.hpp"

namespace sugatami::training {

/// On MMD's axes, in the file's own unit.
struct Bvh {
  std::vector<std::string> names{};
  double frame_seconds = 0;
  std::vector<std::vector<skeleton::Transform>> frames{};  ///< Each joint in the world.
};

Bvh read_bvh(const std::string& text);

}  // namespace sugatami::training
