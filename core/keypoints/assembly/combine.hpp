#pragma once

#include <string>
#include <vector>

#include "keypoints/detections.hpp"
#include "report/error.hpp"

namespace sugatami::keypoints {

struct FileDetections {
  std::string path{};
  Detections detections{};
};

/// Joins the files of one clip: a file a frame in the order of their numbers, pos.txt with its smoothed.txt, and the
/// files that only state a size or a start. The path that it gives is the one to blame for what the points show.
/// There must be at least one file.
Result<FileDetections> combine(std::vector<FileDetections> files);

}  // namespace sugatami::keypoints
