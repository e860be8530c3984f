#include "keypoints/people/presence.hpp"

#include <algorithm>
#include <span>

#include "keypoints/body/shape.hpp"

namespace sugatami::keypoints {
namespace {

/// Over the joints seen both times, weighed by their confidence.
struct Shift {
  Eigen::Vector2f mean = Eigen::Vector2f::Zero();
  float mean_length = 0;
  float weight = 0;
};

/// How the joints moved beyond what was expected. `limit` keeps a stray point from ruling the rest.
Shift shift_between(const Presence& earlier, const Presence& later, const Eigen::Vector2f& expected, float limit) {
  Shift shift;
  for (std::size_t joint = 0; joint < followed_joint_count; ++joint) {
    if (const float weight = earlier.joints[joint].confidence * later.joints[joint].confidence; weight > 0) {
      const Eigen::Vector2f move = later.joints[joint].pixel - earlier.joints[joint].pixel - expected;
      const float length = move.norm();
      const float share = length > limit ? weight * limit / length : weight;
      shift.mean += share * move;
      shift.mean_length += share * length;
      shift.weight += weight;
    }
  }
  if (shift.weight > 0) {
    shift.mean /= shift.weight;
    shift.mean_length /= shift.weight;
  }
  return shift;
}

}  // namespace

Presence::Presence(std::uint32_t in_frame, const PerJoint<ImagePoint>& seen_joints)
    : frame(in_frame), joints(seen_joints), size(body_size(seen_joints)) {
  for (const ImagePoint& point : std::span(joints).first(followed_joint_count)) {
    confidence += point.confidence;
  }
  size_weight = size > 0 ? confidence * confidence : 0;  // A scrap of a body says little about its size.
}

void Presence::advance(const Presence& now) {
  constexpr float memory = 0.7F;  // What is left of the past after a sighting.
  constexpr float size_memory = 0.85F;
  constexpr float faintest = 0.01F;
  const auto frames = static_cast<float>(now.frame - frame);
  const Eigen::Vector2f expected = velocity * frames;
  const Eigen::Vector2f surprise = shift_between(*this, now, expected, size / 2).mean;
  for (std::size_t joint = 0; joint < followed_joint_count; ++joint) {
    const ImagePoint carried{joints[joint].pixel + expected + surprise, joints[joint].confidence * memory};
    joints[joint] = now.joints[joint].seen() || carried.confidence < faintest ? now.joints[joint] : carried;
  }
  velocity += (1 - memory) * surprise / frames;
  if (now.size_weight > 0) {
    size_weight = size_memory * size_weight + now.size_weight;
    size += (now.size - size) * (now.size_weight / size_weight);
  }
  frame = now.frame;
  confidence = now.confidence;
}

float mismatch(const Presence& earlier, const Presence& later) {
  constexpr float longest_coast = 15;  // Frames for which someone unseen is taken to keep going.
  constexpr float nothing_in_common = 1e3F;
  const auto frames = static_cast<float>(later.frame - earlier.frame);
  const float size = std::max(earlier.size, later.size);
  const Shift shift =
      shift_between(earlier, later, earlier.velocity * std::min(frames, longest_coast), size * (2 + frames));
  return shift.weight > 0 && size > 0 ? shift.mean_length / size + 1 - std::min(earlier.size, later.size) / size
                                      : nothing_in_common;
}

}  // namespace sugatami::keypoints
