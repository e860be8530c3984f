#pragma once

#include <string_view>

#include "bytes/source.hpp"
#include "keypoints/detections.hpp"
#include "report/error.hpp"

namespace sugatami::keypoints {

/// Why a file gave no detections.
struct Refusal {
  Error error{};
  bool is_unrelated = false;  ///< It may just have come along, as a README does. If not, it is a broken keypoint file.
};

/// Reads a file of any format.
std::expected<Detections, Refusal> read_file(std::string_view path, const Source& source);

}  // namespace sugatami::keypoints
