// The most that the readers accept. Together they keep a recording under 1 GB, or 2 GB with hands.
#pragma once

#include <cstddef>

#include "report/error.hpp"

namespace sugatami::keypoints {

inline constexpr std::size_t max_frames = 108'000;  ///< An hour at 30 frames a second; missing frames count.
inline constexpr std::size_t max_minutes = 120;     ///< That many frames at 15 a second.
inline constexpr std::size_t max_people_in_frame = 100;
inline constexpr std::size_t max_skeletons = 600'000;  ///< People times frames.

inline Error too_many_frames() { return {.code = ErrorCode::too_many_frames, .limit = max_frames}; }

inline Error too_many_people() {
  return {.code = ErrorCode::too_many_people, .count = max_skeletons, .limit = max_people_in_frame};
}

}  // namespace sugatami::keypoints
