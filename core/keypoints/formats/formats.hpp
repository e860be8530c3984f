// A format is one function in a file of its own, declared and listed here.
#pragma once

#include <array>

#include "keypoints/detections.hpp"
#include "keypoints/text/file.hpp"
#include "report/error.hpp"

namespace sugatami::keypoints {

/// Gives `not_keypoints` for a file that is not of its format, and any other error for one that is but is broken.
using FormatReader = Result<Detections> (*)(const File&);

Result<Detections> read_openpose(const File& file);
Result<Detections> read_saved(const File& file);
Result<Detections> read_alphapose(const File& file);
Result<Detections> read_mmpose(const File& file);
Result<Detections> read_mediapipe_json(const File& file);
Result<Detections> read_article(const File& file);
Result<Detections> read_mediapipe_csv(const File& file);

/// In the order in which they are tried: those with a signature come before those that take many shapes.
inline constexpr std::array format_readers = {
    read_openpose, read_saved, read_alphapose, read_mmpose, read_mediapipe_json, read_article, read_mediapipe_csv,
};

inline std::unexpected<Error> not_this_format() { return refuse({.code = ErrorCode::not_keypoints}); }
inline std::unexpected<Error> malformed() { return refuse({.code = ErrorCode::keypoints_malformed}); }

}  // namespace sugatami::keypoints
