#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "capture/hands/weights.hpp"
#include "math/series.hpp"

namespace sugatami::capture::hands {

/// Smooths each stretch of known samples, and leaves out strays and flickers. Across a gap the value is held, easing
/// from one side's to the other's; far from any sample it is `rest`.
std::vector<Eigen::Vector3f> steady(std::span<const math::Weighted> samples, const Steadiness& steadiness,
                                    const Eigen::Vector3f& rest);

}  // namespace sugatami::capture::hands
