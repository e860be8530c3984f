#include "capture/swaps.hpp"

namespace sugatami::capture {
namespace {

using keypoints::Joint;

Part part_of(Joint left) {
  if (left == Joint::left_hip) {
    return Part::hips;
  }
  return left >= Joint::left_knee && left <= Joint::left_toe ? Part::legs : Part::upper_body;
}

}  // namespace

void exchange_sides(keypoints::Frame& frame, Part part) {
  for (std::size_t left = std::to_underlying(Joint::left_ear); left < keypoints::joint_count; left += 2) {
    if (part_of(static_cast<Joint>(left)) == part) {
      std::swap(frame.image[left], frame.image[left + 1]);
      std::swap(frame.pose[left], frame.pose[left + 1]);
    }
  }
}

bool mend_swaps(keypoints::Frame& frame, const Estimate& estimate) {
  bool mended = false;
  for (std::size_t part = 0; part < part_count; ++part) {
    if (estimate.swapped[part] > 0.5F) {
      exchange_sides(frame, static_cast<Part>(part));
      mended = true;
    }
  }
  return mended;
}

}  // namespace sugatami::capture
