#include "capture/network/second_opinion.hpp"

#include <algorithm>

#include "capture/swaps.hpp"

namespace sugatami::capture {
namespace {

std::size_t twin_of(const Direction& direction) {
  const auto index = std::to_underlying(direction.joint);
  const bool is_sided = direction.joint >= skeleton::Human::left_collar && !direction.to;
  const auto joint = static_cast<skeleton::Human>(is_sided ? index ^ 1U : index);
  const auto is_twin = [&](const Direction& other) {
    return other.joint == joint && other.axis == direction.axis && other.to == direction.to;
  };
  return static_cast<std::size_t>(std::ranges::find_if(directions, is_twin) - directions.begin());
}

/// Each counts by its precision. `sign` is -1 for a direction that runs from one side to the other.
template <int Size>
void merge(Estimated<Size>& own, Estimated<Size> other, float sign = 1) {
  other.value[0] *= Size > 1 ? -1 : 1;
  const float share = own.sigma * own.sigma / (own.sigma * own.sigma + other.sigma * other.sigma);
  own.value += share * (sign * other.value - own.value);
  own.sigma += share * (other.sigma - own.sigma);
  if (Size == 3) {
    own.value.normalize();
  }
}

}  // namespace

keypoints::Frame mirrored(keypoints::Frame frame) {
  for (std::size_t part = 0; part < part_count; ++part) {
    exchange_sides(frame, static_cast<Part>(part));
  }
  for (std::size_t j = 0; j < keypoints::joint_count; ++j) {
    frame.image[j].pixel.x() *= -1;
    frame.pose[j].position.x() *= -1;
  }
  return frame;
}

Estimate with_second_opinion(Estimate estimate, const Estimate& of_mirror) {
  for (std::size_t d = 0; const Direction& direction : directions) {
    const bool is_trunk = direction.to && direction.joint == skeleton::Human::pelvis;
    merge(estimate.body[d++], of_mirror.body[twin_of(direction)], direction.axis == 0 && !is_trunk ? -1 : 1);
  }
  merge(estimate.up, of_mirror.up);
  for (std::size_t l = 0; l < landmarks.size(); ++l) {
    merge(estimate.corrections[l], of_mirror.corrections[l ^ 1U]);
  }
  merge(estimate.log_scale, of_mirror.log_scale);
  merge(estimate.speed_across, of_mirror.speed_across);
  merge(estimate.speed_away, of_mirror.speed_away);
  for (std::size_t h = 0; h < raised_joints.size(); ++h) {
    merge(estimate.heights[h], of_mirror.heights[h == 0 ? 0 : 3 - h]);
  }
  for (std::size_t p = 0; p < estimate.log_proportions.size(); ++p) {
    merge(estimate.log_proportions[p], of_mirror.log_proportions[p]);
  }
  for (std::size_t s = 0; s < sole_joints.size(); ++s) {
    estimate.planted[s] = (estimate.planted[s] + of_mirror.planted[s ^ 1U]) / 2;
  }
  return estimate;
}

}  // namespace sugatami::capture
