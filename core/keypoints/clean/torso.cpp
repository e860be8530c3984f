#include "keypoints/clean/torso.hpp"

#include <algorithm>
#include <vector>

#include "math/series.hpp"
#include "skeleton/human.hpp"

namespace sugatami::keypoints {
namespace {

constexpr float least_torso = 1e-4F;  // of the image's long side
constexpr float least_ankle_confidence = 0.25F;

}  // namespace

std::optional<Eigen::Vector2f> seen_middle(const Frame& frame, Joint left) {
  const ImagePoint& a = frame.image[left];
  const ImagePoint& b = frame.image[on_side(left, 1)];
  if (!a.seen() && !b.seen()) {
    return std::nullopt;
  }
  return ((a.seen() ? a : b).pixel + (b.seen() ? b : a).pixel) / 2;
}

Eigen::Vector2f seen_trunk(const Frame& frame) {
  return *seen_middle(frame, Joint::left_shoulder) - *seen_middle(frame, Joint::left_hip);
}

bool shows_torso(const Frame& frame) {
  return seen_middle(frame, Joint::left_shoulder) && seen_middle(frame, Joint::left_hip) &&
         seen_trunk(frame).norm() > least_torso;
}

bool shows_legs(const Frame& frame) {
  return std::max(frame.image[Joint::left_ankle].confidence, frame.image[Joint::right_ankle].confidence) >=
         least_ankle_confidence;
}

// Foreshortening only ever shortens, so the longest of the trunk, the shoulders and the legs is the best measure.
float apparent_leg(const Frame& frame) {
  if (!shows_torso(frame)) {
    return 0;
  }
  const auto length = [&](Joint from, Joint to) {
    const bool seen = frame.image[from].seen() && frame.image[to].seen();
    return seen ? (frame.image[from].pixel - frame.image[to].pixel).norm() : 0;
  };
  constexpr skeleton::Proportions usual;
  float longest = std::max(seen_trunk(frame).norm() / usual.trunk,
                           length(Joint::left_shoulder, Joint::right_shoulder) / (1.2F * usual.shoulder_width));
  for (std::size_t side = 0; side < 2; ++side) {
    const Joint knee = on_side(Joint::left_knee, side);
    longest = std::max(longest,
                       length(on_side(Joint::left_hip, side), knee) + length(knee, on_side(Joint::left_ankle, side)));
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
  return math::median(std::move(legs));
}

}  // namespace sugatami::keypoints
