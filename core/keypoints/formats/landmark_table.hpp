#pragma once

#include <cstddef>
#include <cstdint>

#include "keypoints/detections.hpp"
#include "keypoints/formats/landmark_row.hpp"

namespace sugatami::keypoints {

/// Gathers rows of landmarks into frames.
class LandmarkTable {
 public:
  explicit LandmarkTable(Format format) : detections_{.format = format} {}

  /// Takes a resolved row. With no frame number, it continues the last frame if it fits there, else starts the next.
  Result<void> add(const LandmarkRow& row);
  /// Notes only the image size and the frame rate.
  void add_facts(const LandmarkRow& row);
  /// Times a frame from a list that runs beside the frames, unless it has a time of its own.
  void add_time(std::size_t frame, double time);

  std::size_t frame_count() const { return detections_.frames.size(); }
  bool has_values() const { return has_values_; }
  bool is_empty() const { return detections_.frames.empty(); }
  /// Gives `not_keypoints` if there were too few landmarks for a body.
  Result<Detections> finish();

 private:
  RawFrame& frame_for(const LandmarkRow& row);
  Skeleton& skeleton_for(RawFrame& frame, const LandmarkCell& cell);
  void put(Skeleton& skeleton, const LandmarkCell& cell);

  Detections detections_;
  std::uint64_t mentioned_ = 0;  ///< A bit for each landmark.
  std::size_t highest_ = 0;
  bool has_values_ = false;
  bool has_names_ = false;
  bool has_image_ = false;
  bool has_hands_ = false;
};

/// From MediaPipe's world landmarks, whose y is down, to `Skeleton::pose`.
void convert_world_landmarks(Points& world);

}  // namespace sugatami::keypoints
