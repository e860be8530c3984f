#include "center/solver/sighting.hpp"

#include <algorithm>
#include <vector>

#include "center/solver/series.hpp"

namespace sugatami::center {
namespace {

constexpr float least_torso = 1e-4F;  // of the image's long side
constexpr float least_ankle_confidence = 0.25F;

}  // namespace

std::optional<Vector2f> seen_middle(const Frame& frame, Pair pair) {
  const auto& a = frame.image[joint_of(pair, left)];
  const auto& b = frame.image[joint_of(pair, right)];
  if (!a.seen() && !b.seen()) {
    return std::nullopt;
  }
  return ((a.seen() ? a : b).pixel + (b.seen() ? b : a).pixel) / 2;
}

Vector2f seen_trunk(const Frame& frame) { return *seen_middle(frame, shoulders) - *seen_middle(frame, hips); }

bool shows_torso(const Frame& frame) {
  return seen_middle(frame, shoulders) && seen_middle(frame, hips) && seen_trunk(frame).norm() > least_torso;
}

bool shows_legs(const Frame& frame) {
  return std::max(frame.image[Joint::left_ankle].confidence, frame.image[Joint::right_ankle].confidence) >=
         least_ankle_confidence;
}

// Foreshortening only ever shortens, so the longest of the torso and the legs is the best measure.
float apparent_leg(const Frame& frame, float torso) {
  if (!shows_torso(frame)) {
    return 0;
  }
  float longest = seen_trunk(frame).norm() / torso;
  for (const Side side : sides) {
    const auto& hip = frame.image[joint_of(hips, side)];
    const auto& knee = frame.image[joint_of(knees, side)];
    const auto& ankle = frame.image[joint_of(ankles, side)];
    if (hip.seen() && knee.seen() && ankle.seen()) {
      longest = std::max(longest, (hip.pixel - knee.pixel).norm() + (knee.pixel - ankle.pixel).norm());
    }
  }
  return longest;
}

float usual_apparent_leg(std::span<const Frame> frames) {
  std::vector<float> legs;
  for (const Frame& frame : frames) {
    if (const float leg = apparent_leg(frame); leg > 0) {
      legs.push_back(leg);
    }
  }
  return median(std::move(legs));
}

}  // namespace sugatami::center
