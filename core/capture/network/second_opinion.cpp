#include "capture/network/second_opinion.hpp"

#include <algorithm>

#include "capture/swaps.hpp"

namespace sugatami::capture {
namespace {

constexpr std::size_t twin_of(const Direction& direction) {
  const auto index = std::to_underlying(direction.joint);
  const bool is_sided = direction.joint >= skeleton::Human::left_collar && !direction.to;
  const auto joint = static_cast<skeleton::Human>(is_sided ? index ^ 1U : index);
  const auto is_twin = [&](const Direction& other) {
    return other.joint == joint && other.axis == direction.axis && other.to == direction.to;
  };
  return static_cast<std::size_t>(std::ranges::find_if(directions, is_twin) - directions.begin());
}

constexpr auto twins = [] {
  std::array<std::size_t, directions.size()> indices{};
  std::ranges::transform(directions, indices.begin(), twin_of);
  return indices;
}();

template <int Size>
Estimated<Size> reflected(Estimated<Size> vector) {
  vector.value.x() *= -1;
  return vector;
}

/// Each counts by its precision.
template <int Size>
void merge(Estimated<Size>& own, const Estimated<Size>& other) {
  const float share = own.sigma * own.sigma / (own.sigma * own.sigma + other.sigma * other.sigma);
  own.value += share * (other.value - own.value);
  own.sigma += share * (other.sigma - own.sigma);
  if (Size == 3) {
    own.value.normalize();
  }
}

template <int Size, std::size_t Count>
void merge(std::array<Estimated<Size>, Count>& own, const std::array<Estimated<Size>, Count>& other) {
  for (std::size_t i = 0; i < Count; ++i) {
    merge(own[i], other[i]);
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

Estimate mirrored(const Estimate& estimate) {
  Estimate twin = estimate;
  for (std::size_t d = 0; const Direction& direction : directions) {
    const bool is_trunk = direction.to && direction.joint == skeleton::Human::pelvis;
    twin.body[d] = reflected(estimate.body[twins[d]]);
    twin.body[d++].value *= direction.axis == 0 && !is_trunk ? -1 : 1;  // x runs from one side to the other
  }
  twin.up = reflected(estimate.up);
  twin.speed_across = reflected(estimate.speed_across);
  for (std::size_t l = 0; l < landmarks.size(); ++l) {
    twin.corrections[l] = reflected(estimate.corrections[l ^ 1U]);
  }
  std::swap(twin.heights[1], twin.heights[2]);
  for (std::size_t s = 0; s < sole_joints.size(); ++s) {
    twin.planted[s] = estimate.planted[s ^ 1U];
  }
  return twin;
}

Estimate with_second_opinion(Estimate estimate, const Estimate& second) {
  merge(estimate.body, second.body);
  merge(estimate.up, second.up);
  merge(estimate.corrections, second.corrections);
  merge(estimate.log_scale, second.log_scale);
  merge(estimate.heights, second.heights);
  merge(estimate.log_proportions, second.log_proportions);
  return estimate;
}

}  // namespace sugatami::capture
