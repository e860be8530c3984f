// The solved camera as MMD's, so that the model lines up with the video behind it.
#pragma once

#include <cstdint>
#include <vector>

#include "retarget/dancer.hpp"
#include "retarget/rig.hpp"
#include "vmd/camera_key.hpp"

namespace sugatami::retarget {

/// A key at each end of a stretch in which the camera stands still, and on every frame in which it moves.
std::vector<vmd::CameraKey> camera_keys(const Dancer& dancer, const Rig& rig, std::uint32_t start);

}  // namespace sugatami::retarget
