// Where a model's hips and feet go, before any key is set.
#pragma once

#include <Eigen/Core>
#include <array>
#include <cstddef>
#include <vector>

#include "capture/performance.hpp"
#include "retarget/dancer.hpp"
#include "retarget/rig.hpp"
#include "skeleton/two_bone_ik.hpp"

namespace sugatami::retarget {

/// In the model's space. Each list has an item a sample; pairs are left and right.
struct Footwork {
  std::vector<Eigen::Vector3f> hips{};  ///< Their midpoint.
  std::vector<float> headings{};        ///< Radians about y, never wrapped.
  std::array<std::vector<skeleton::Transform>, 2> feet{};
  std::array<std::vector<capture::Contact>, 2> contacts{};
};

/// The model's thighs and shins point as the dancer's do, whatever their lengths, as far as planted feet allow.
Footwork footwork_of(const Dancer& dancer, const Rig& rig);

skeleton::Limb leg_of(const Rig& rig, std::size_t side);

}  // namespace sugatami::retarget
