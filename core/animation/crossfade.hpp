// Goes over from one movement to another while both play on.
#pragma once

#include <span>
#include <vector>

#include "skeleton/skeleton.hpp"

namespace sugatami::animation {

/// Progress from 0 to 1 at a time, which is clamped to the same range. It gathers speed in the first quarter and loses
/// it in the last, so it peaks at only 4/3 of the mean.
float ease(double time);

/// The spans have one entry a frame, and `weights` rise from 0 to 1. A turn of more than a quarter goes the way round
/// that is nearer to `lead`, a rotation in the parent's space; so bones that must turn together can be made to.
std::vector<skeleton::Transform> crossfade(std::span<const skeleton::Transform> from,
                                           std::span<const skeleton::Transform> to, std::span<const float> weights,
                                           const Eigen::Quaternionf& lead = Eigen::Quaternionf::Identity());

}  // namespace sugatami::animation
