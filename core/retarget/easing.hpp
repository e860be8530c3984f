// Brings a correction in and out gently, so that it shows as no jerk.
#pragma once

#include <Eigen/Core>
#include <optional>
#include <span>
#include <vector>

namespace sugatami::retarget {

/// Waves of `period` samples keep half their height; slower ones pass.
std::vector<Eigen::Vector3f> smoothed(std::span<const Eigen::Vector3f> values, float period);
std::vector<float> smoothed(std::span<const float> values, float period);

/// Keeps the values that are given, and fades them out into the gaps within a fifth of a second.
std::vector<Eigen::Vector3f> faded(std::span<const std::optional<Eigen::Vector3f>> values);

}  // namespace sugatami::retarget
