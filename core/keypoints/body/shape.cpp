#include "keypoints/body/shape.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace sugatami::keypoints {
namespace {

using enum Joint;

struct Bone {
  Joint from;
  Joint to;
  float length;  ///< In torsos, for an average adult.
};

/// These are seldom seen end on, so they show the body's size.
constexpr auto long_bones = std::to_array<Bone>({
    {neck, left_hip, 1.F},
    {neck, right_hip, 1.F},
    {left_shoulder, left_hip, 1.F},
    {right_shoulder, right_hip, 1.F},
    {left_shoulder, left_elbow, .55F},
    {right_shoulder, right_elbow, .55F},
    {left_elbow, left_wrist, .5F},
    {right_elbow, right_wrist, .5F},
    {left_hip, left_knee, .8F},
    {right_hip, right_knee, .8F},
    {left_knee, left_ankle, .78F},
    {right_knee, right_ankle, .78F},
});

/// These vanish as the body turns, so only their being too long says anything.
constexpr auto spans = std::to_array<Bone>({
    {left_shoulder, right_shoulder, .7F},
    {neck, nose, .5F},
    {left_hip, right_hip, .45F},
    {nose, left_ear, .3F},
    {nose, right_ear, .3F},
    {left_ankle, left_toe, .4F},
    {right_ankle, right_toe, .4F},
});
constexpr std::size_t spans_that_show_size = 2;

/// The bone's length over its usual one, or 0 if it is not seen.
float size_by(const Bone& bone, const PerJoint<ImagePoint>& joints) {
  const ImagePoint& from = joints[bone.from];
  const ImagePoint& to = joints[bone.to];
  return from.seen() && to.seen() ? (from.pixel - to.pixel).norm() / bone.length : 0;
}

}  // namespace

float body_size(const PerJoint<ImagePoint>& joints) {
  std::array<float, long_bones.size() + spans_that_show_size> sizes{};
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    sizes[i] = size_by(i < long_bones.size() ? long_bones[i] : spans[i - long_bones.size()], joints);
  }
  // Foreshortening only shortens, and a stray point lengthens just a few: hence the foot of the upper third.
  const auto count_above = [&](float size) {
    return std::ranges::count_if(sizes, [&](float other) { return other > size; });
  };
  const auto third = (count_above(0) - 1) / 3;
  float chosen = std::numeric_limits<float>::max();
  for (const float size : sizes) {
    chosen = count_above(size) <= third ? std::min(chosen, size) : chosen;
  }
  return chosen;
}

std::optional<float> misshape(const PerJoint<ImagePoint>& joints) {
  const float size = body_size(joints);
  float sum = 0;
  float weight = 0;
  int count = 0;
  const auto add = [&](float fault, float confidence) {
    sum += std::clamp(fault, 0.F, 1.F) * confidence;
    weight += confidence;
    ++count;
  };
  const auto confidence_of = [&](const Bone& bone) {
    return std::min(joints[bone.from].confidence, joints[bone.to].confidence);
  };
  for (const Bone& bone : long_bones) {
    if (const float seen = size_by(bone, joints); seen > 0) {
      const float excess = std::log(seen / size);
      add(excess > 0 ? 2 * excess : -excess / 2, confidence_of(bone));
    } else if (bone.length < 1 && joints[bone.to].seen() && !joints[bone.from].seen()) {
      add(1, joints[bone.to].confidence);  // Detectors seldom find a limb's end without its root.
    }
  }
  for (const Bone& bone : spans) {
    if (const float seen = size_by(bone, joints); seen > 0) {
      add(2 * std::log(seen / size), confidence_of(bone));
    }
  }
  return size > 0 && count > 1 ? std::optional(sum / weight) : std::nullopt;
}

}  // namespace sugatami::keypoints
