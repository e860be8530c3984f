#include "capture/plausibility.hpp"

#include <algorithm>
#include <vector>

#include "keypoints/clean/torso.hpp"
#include "math/series.hpp"
#include "skeleton/human.hpp"

namespace sugatami::capture {
namespace {

using Eigen::Vector2f;
using Eigen::Vector3f;
using keypoints::Frame;
using keypoints::Joint;

constexpr skeleton::Proportions usual;

// Limits on medians over the clip. They are wide enough for any view of any build. Lengths are in torsos.
constexpr float widest_hips = 0.4F;  // beyond the shoulders
constexpr float widest_shoulders = 2.5F;
constexpr float longest_leg = 6.0F;
constexpr float shortest_leg = 0.3F;
constexpr float largest_flicker = 0.5F;  // of the trunk's shape from one frame to the next
constexpr double flicker_seconds = 0.11;
constexpr float least_resemblance = 0.75F;  // a correlation

/// The median of a measure over the frames that show a torso and have it.
template <class Measure>
float usually(std::span<const Frame> frames, float otherwise, Measure measure) {
  constexpr std::size_t most_frames = 1000;
  std::vector<float> values;
  for (std::size_t i = 0; i < frames.size(); i += 1 + frames.size() / most_frames) {
    if (const std::optional<float> value = shows_torso(frames[i]) ? measure(i) : std::nullopt) {
      values.push_back(*value);
    }
  }
  return math::median(std::move(values), otherwise);
}

/// The length of a chain of joints, in torsos; `in_legs` as an adult has it if it is never seen.
float usual_length(std::span<const Frame> frames, std::initializer_list<Joint> chain, float in_legs) {
  return usually(frames, in_legs / usual.trunk, [&](std::size_t i) -> std::optional<float> {
    const auto& image = frames[i].image;
    if (!std::ranges::all_of(chain, [&](Joint joint) { return image[joint].seen(); })) {
      return std::nullopt;
    }
    float length = 0;
    for (const auto* joint = chain.begin() + 1; joint != chain.end(); ++joint) {
      length += (image[*joint].pixel - image[*(joint - 1)].pixel).norm();
    }
    return length / seen_trunk(frames[i]).norm();
  });
}

}  // namespace

bool looks_like_a_body(std::span<const Frame> frames) {
  const float leg = std::max(usual_length(frames, {Joint::left_hip, Joint::left_knee, Joint::left_ankle}, 1),
                             usual_length(frames, {Joint::right_hip, Joint::right_knee, Joint::right_ankle}, 1));
  const float flicker = usually(frames, 0, [&](std::size_t i) -> std::optional<float> {
    if (i == 0 || !shows_torso(frames[i - 1]) || frames[i].seconds - frames[i - 1].seconds > flicker_seconds) {
      return std::nullopt;
    }
    return (seen_trunk(frames[i]) - seen_trunk(frames[i - 1])).norm() / seen_trunk(frames[i]).norm();
  });
  const float hip_span = usual_length(frames, {Joint::left_hip, Joint::right_hip}, usual.hip_width);
  const float shoulder_span = usual_length(frames, {Joint::left_shoulder, Joint::right_shoulder}, usual.shoulder_width);
  return hip_span < shoulder_span + widest_hips && shoulder_span < widest_shoulders && leg > shortest_leg &&
         leg < longest_leg && flicker < largest_flicker;
}

bool pose_matches_image(std::span<const Frame> frames) {
  const auto resemblance = [&](std::size_t i) -> std::optional<float> {
    const Vector2f origin = *seen_middle(frames[i], Joint::left_hip);
    Vector3f sums = Vector3f::Zero();
    for (std::size_t j = 0; j < keypoints::joint_count; ++j) {
      if (frames[i].image[j].seen() && frames[i].pose[j].known) {
        const Vector2f seen = frames[i].image[j].pixel - origin;
        const Vector2f posed = frames[i].pose[j].position.head<2>();
        sums += Vector3f(seen.dot(posed), seen.squaredNorm(), posed.squaredNorm());
      }
    }
    return sums[1] * sums[2] > 0 ? std::optional(sums[0] / std::sqrt(sums[1] * sums[2])) : std::nullopt;
  };
  return usually(frames, 0, resemblance) > least_resemblance;
}

}  // namespace sugatami::capture
