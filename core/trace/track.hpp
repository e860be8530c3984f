// A track frame by frame, beside the keypoints that it came from, for plots, tables and previews.
#pragma once

#include <Eigen/Core>
#include <cstdint>
#include <span>
#include <vector>

#include "animation/track.hpp"
#include "capture/performance.hpp"
#include "keypoints/recording.hpp"
#include "trace/report.hpp"

namespace sugatami::trace {

/// Flat arrays, with so many numbers for each output frame.
struct Track {
  std::vector<float> center{};                ///< 3: x, y and z in model units, before keys are reduced.
  std::vector<std::uint8_t> contacts{};       ///< 2: 1 where the left, and the right, foot is planted.
  std::vector<std::uint32_t> input_frames{};  ///< 1: the nearest input frame.
  std::vector<float> keypoints{};             ///< 3 a joint, of that frame: x and y in pixels, and the confidence.
  std::vector<std::uint32_t>
      key_frames{};  ///< Not one a frame: the frames on which a written bone has a key, in order.
};

/// With no samples, no foot is planted.
Track make_track(const keypoints::Clip& clip, std::span<const Eigen::Vector3f> positions,
                 std::span<const capture::Sample> samples, std::span<const animation::Track> bones);

std::vector<Candidate> candidates_in(const keypoints::Recording& recording, const Eigen::Vector2f& image_size);

}  // namespace sugatami::trace
