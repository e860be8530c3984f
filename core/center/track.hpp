// A track frame by frame, beside the keypoints that it came from, for plots, tables and previews.
#pragma once

#include <Eigen/Core>
#include <cstdint>
#include <span>
#include <vector>

#include "center/report.hpp"
#include "center/solver/solve.hpp"
#include "keypoints/recording.hpp"

namespace sugatami::center {

/// Flat arrays, with so many numbers for each output frame.
struct Track {
  std::vector<float> center{};                ///< 3: x, y and z in model units, before thinning.
  std::vector<std::uint8_t> contacts{};       ///< 2: 1 where the left, and the right, foot is planted.
  std::vector<std::uint32_t> input_frames{};  ///< 1: the nearest input frame.
  std::vector<float> keypoints{};             ///< 3 a joint, of that frame: x and y in pixels, and the confidence.
};

/// With no stances, no foot is planted.
Track make_track(const keypoints::Clip& clip, std::span<const Eigen::Vector3f> positions,
                 std::span<const Stance> stances);

std::vector<Candidate> candidates_in(const keypoints::Recording& recording, const Eigen::Vector2f& image_size);

}  // namespace sugatami::center
