#pragma once

#include <vector>

#include "capture/network/estimate.hpp"
#include "capture/network/features.hpp"
#include "simulation/camera.hpp"

namespace sugatami::training {

/// The estimates that a perfect network would give, but for swaps, for all the frames of `motion` but its last.
/// `focal_length` is the one that the features assumed.
std::vector<capture::Estimate> answers(const simulation::Motion& motion, const simulation::Camera& camera,
                                       const capture::Features& features, float focal_length);

}  // namespace sugatami::training
