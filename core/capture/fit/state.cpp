#include "capture/fit/state.hpp"

#include <bit>
#include <cmath>

#include "skeleton/rotation.hpp"

namespace sugatami::capture {

using Eigen::Vector3f;
using skeleton::about;

skeleton::Proportions Shared::proportions() const {
  auto lengths = std::bit_cast<std::array<float, proportion_count>>(skeleton::Proportions{});
  for (int p = first_proportion; float& length : lengths) {
    length *= std::exp(values[p++]);
  }
  return std::bit_cast<skeleton::Proportions>(lengths);
}

Eigen::Quaternionf Shared::rotation() const {
  return about(Vector3f::UnitX(), values[tilt]) * about(Vector3f::UnitZ(), values[roll]);
}

float Shared::height() const {
  return values[anchor_height] + std::sin(values[tilt]) * anchor_distance * focal_length();
}

Eigen::Quaternionf FrameState::camera_turn() const {
  return about(Vector3f::UnitY(), camera.x()) * about(Vector3f::UnitX(), camera.y());
}

}  // namespace sugatami::capture
