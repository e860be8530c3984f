#include "mirror/edit/strain.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <vector>

#include "skeleton/rotation.hpp"

namespace sugatami::mirror {
namespace {

constexpr int most_frames_played = 150;
constexpr float most_waist_twist = skeleton::radians(100);

/// For each joint, how far a landmark below it can be.
std::vector<float> levers_of(const model::Figure& figure) {
  std::vector<float> levers(figure.size());
  for (const Landmark& landmark : landmarks_of(figure)) {
    for (std::optional joint = landmark.joint; joint; joint = figure.joint(*joint).parent) {
      const float lever = (figure.joint(landmark.joint).rest - figure.joint(*joint).rest).norm();
      levers[*joint] = std::max(levers[*joint], lever);
    }
  }
  return levers;
}

/// Roughly how fast the keys move the body just after each frame, as if every curve were straight.
std::vector<float> key_speeds(const Dancer& dancer, int last_frame) {
  const std::vector<float> levers = levers_of(dancer.figure());
  std::vector<float> changes(last_frame + 1);
  for (std::size_t joint = 0; joint < levers.size(); ++joint) {
    const vmd::RecordTrack& track = dancer.track(joint);
    animation::Key from;
    for (const vmd::RecordPlace& place : track.places) {
      const animation::Key to = track.bone_key(place);
      if (&place != track.places.data() && to.frame > from.frame) {
        const float sine = (from.rotation.conjugate() * to.rotation).vec().norm();
        const float speed = ((to.position - from.position).norm() + 2 * sine * levers[joint]) /
                            static_cast<float>(to.frame - from.frame);
        changes[from.frame] += speed;
        changes[to.frame] -= speed;
      }
      from = to;
    }
  }
  std::partial_sum(changes.begin(), changes.end(), changes.begin());
  return changes;
}

}  // namespace

float top_speed(const model::Figure& figure, std::span<const model::Figure::Pose> world) {
  float top = 0;
  for (const Landmark& landmark : landmarks_of(figure)) {
    for (std::size_t i = 1; i < world.size(); ++i) {
      top = std::max(top, (landmark.centre(world[i]) - landmark.centre(world[i - 1])).norm());
    }
  }
  return top;
}

float top_speed(const Dancer& dancer, int last_frame, float enough) {
  std::vector<float> speeds = key_speeds(dancer, last_frame);
  speeds.pop_back();
  float top = 0;
  for (int played = 0; played < std::min(most_frames_played, last_frame) && top < enough; ++played) {
    const auto fastest = std::ranges::max_element(speeds);
    *fastest = -INFINITY;
    const auto frame = static_cast<int>(fastest - speeds.begin());
    top = std::max(top, top_speed(dancer.figure(), std::array{dancer.world(frame), dancer.world(frame + 1)}));
  }
  return top;
}

std::optional<int> find_wrung_waist(const Dancer& original, const Dancer& edited, animation::Range range) {
  const auto hips = edited.figure().find(skeleton::Standard::lower_body);
  const auto chest = edited.figure().find(skeleton::Standard::upper_body);
  if (!hips || !chest) {
    return std::nullopt;
  }
  const auto twist = [&](const Dancer& dancer, int frame) {
    const auto turn = [&](std::size_t joint) { return dancer.track(joint).transform_at(frame).rotation; };
    return std::abs(skeleton::twist_about(Eigen::Vector3f::UnitY(), turn(*hips).conjugate() * turn(*chest)));
  };
  std::optional<int> worst;
  float most = most_waist_twist;
  const auto try_frame = [&](int frame) {
    if (const float angle = twist(edited, frame); angle > most && twist(original, frame) < most_waist_twist) {
      most = angle;
      worst = frame;
    }
  };
  try_frame(range.first);
  for (const vmd::RecordPlace& key : edited.track(*chest).within(range)) {
    try_frame(key.frame);
  }
  return worst;
}

}  // namespace sugatami::mirror
