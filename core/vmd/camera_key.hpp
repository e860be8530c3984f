// Writes a camera's motion.
#pragma once

#include <Eigen/Core>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace sugatami::vmd {

/// UTF-8. MMD loads a camera only from a file with this model name, and no bones from one.
inline constexpr std::string_view camera_model_name = "カメラ・照明";

/// Its curves are linear, and it has perspective.
struct CameraKey {
  std::uint32_t frame = 0;
  float distance = 0;  ///< Negative for a camera that stands back from its target.
  Eigen::Vector3f target = Eigen::Vector3f::Zero();
  Eigen::Vector3f angles = Eigen::Vector3f::Zero();  ///< Radians.
  std::uint32_t fov_degrees = 0;                     ///< From top to bottom.
};

/// A whole file.
std::string camera_motion(std::span<const CameraKey> keys);

}  // namespace sugatami::vmd
