#include "center/solver/swaps.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "center/solver/sighting.hpp"

namespace sugatami::center {
namespace {

// Both costs are in legs of travel.
constexpr float cost_of_swapped_second = 1.0F;  // the detector is usually right
constexpr float cost_of_change = 0.04F;
constexpr double memory_seconds = 0.3;     // older sightings say nothing about which side is which
constexpr std::size_t memory_frames = 72;  // that long at 240 a second; keeps the time linear at any rate

constexpr std::array arm_joints{Joint::left_shoulder, Joint::left_elbow, Joint::left_wrist};
constexpr std::array hip_joints{Joint::left_hip};
constexpr std::array leg_joints{Joint::left_knee, Joint::left_ankle, Joint::left_heel, Joint::left_toe};

/// The image or the 3D pose: each may be swapped without the other.
struct Layer {
  bool is_pose = false;
  float leg = 1;

  std::optional<Vector3f> place(const Frame& frame, Joint joint) const {
    if (is_pose) {
      return frame.pose[joint].known ? std::optional(frame.pose[joint].position) : std::nullopt;
    }
    const auto& point = frame.image[joint];
    return point.seen() ? std::optional(Vector3f(point.pixel.x(), point.pixel.y(), 0)) : std::nullopt;
  }

  void exchange(Frame& frame, Joint joint) const {
    if (is_pose) {
      std::swap(frame.pose[joint], frame.pose[on_side(joint, right)]);
    } else {
      std::swap(frame.image[joint], frame.image[on_side(joint, right)]);
    }
  }
};

/// How much further the joints travel between two frames if the sides change over than if they stay.
std::optional<float> extra_travel(const Frame& from, const Frame& to, std::span<const Joint> group, Layer layer) {
  std::optional<float> extra;
  for (const Joint joint : group) {
    const std::array before{layer.place(from, joint), layer.place(from, on_side(joint, right))};
    const std::array after{layer.place(to, joint), layer.place(to, on_side(joint, right))};
    if (!before[left] || !before[right]) {
      continue;
    }
    for (const Side side : sides) {
      if (after[side]) {
        const float more = (*after[side] - *before[1 - side]).norm() - (*after[side] - *before[side]).norm();
        extra = extra.value_or(0) + more / layer.leg;
      }
    }
  }
  return extra;
}

/// The cheapest labelling of frames as swapped or not (Viterbi with two states).
std::vector<bool> find_swaps(std::span<const Frame> frames, std::span<const Joint> group, Layer layer) {
  std::vector<std::array<bool, 2>> changed(frames.size());
  std::array<float, 2> cost{0, cost_of_change};
  for (std::size_t i = 1; i < frames.size(); ++i) {
    std::optional<float> extra;
    const std::size_t oldest = i - std::min(i, memory_frames);
    for (std::size_t j = i; !extra && j > oldest && frames[i].seconds - frames[j - 1].seconds < memory_seconds; --j) {
      extra = extra_travel(frames[j - 1], frames[i], group, layer);
    }
    const float change = extra.value_or(0) + cost_of_change;
    const auto seconds = static_cast<float>(std::min(frames[i].seconds - frames[i - 1].seconds, memory_seconds));
    changed[i] = {cost[1] + change < cost[0], cost[0] + change < cost[1]};
    const float straight = std::min(cost[0], cost[1] + change);
    const float swapped = std::min(cost[1], cost[0] + change) + cost_of_swapped_second * seconds;
    cost = {0, swapped - straight};
  }
  std::vector<bool> swapped(frames.size());
  bool state = cost[1] + cost_of_change < cost[0];
  for (std::size_t i = frames.size(); i-- > 0;) {
    swapped[i] = state;
    state = state != changed[i][state ? 1 : 0];
  }
  return swapped;
}

}  // namespace

std::size_t mend_swaps(std::span<Frame> frames) {
  constexpr float leg_metres = 0.82F;
  std::vector<bool> mended(frames.size());
  for (const Layer layer : {Layer{.leg = usual_apparent_leg(frames)}, Layer{.is_pose = true, .leg = leg_metres}}) {
    for (const auto group : std::array<std::span<const Joint>, 3>{arm_joints, hip_joints, leg_joints}) {
      const std::vector<bool> swapped = find_swaps(frames, group, layer);
      for (std::size_t i = 0; i < frames.size(); ++i) {
        if (swapped[i]) {
          mended[i] = true;
          std::ranges::for_each(group, [&](Joint joint) { layer.exchange(frames[i], joint); });
        }
      }
    }
  }
  return static_cast<std::size_t>(std::count(mended.begin(), mended.end(), true));
}

}  // namespace sugatami::center
