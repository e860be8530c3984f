#include "keypoints/detections.hpp"

#include <algorithm>
#include <utility>

#include "keypoints/limits.hpp"

namespace sugatami::keypoints {

RawFrame& Detections::frame(double number) { return frames.try_emplace(frames.end(), number)->second; }

Skeleton& Detections::add(RawFrame& frame, Skeleton skeleton) {
  ++skeleton_count;
  most_in_frame = std::max(most_in_frame, frame.skeletons.size() + 1);
  return frame.skeletons.emplace_back(std::move(skeleton));
}

bool Detections::agrees_on(std::size_t points) {
  if (point_count == 0) {
    point_count = points;
  }
  return points == 0 || points == point_count;
}

void Detections::state_image_size(double width, double height) {
  if (!image_size && is_image_size(width, height)) {
    image_size = Eigen::Vector2d(width, height).cast<float>();
  }
}

void Detections::state_frame_rate(double rate) {
  if (!frame_rate && is_frame_rate(rate)) {
    frame_rate = rate;
  }
}

Result<void> Detections::check_limits() const {
  if (!frames.empty() && frames.rbegin()->first - frames.begin()->first >= max_frames) {
    return refuse(too_many_frames());
  }
  if (most_in_frame > max_people_in_frame || skeleton_count > max_skeletons) {
    return refuse(too_many_people());
  }
  return {};
}

}  // namespace sugatami::keypoints
