#include "center/keying.hpp"

#include <Eigen/Geometry>
#include <cmath>
#include <numbers>

#include "vmd/thin.hpp"

namespace sugatami::center {
namespace {

using Eigen::Vector3f;

/// A standard model's ankle at rest, in legs from the point on the floor under its hips. Its left is +x.
Vector3f rest_ankle(std::size_t side) { return {side == 0 ? 0.085F : -0.085F, 0, 0.02F}; }

/// A positive pitch tips the front down.
Eigen::Quaternionf turn_of(float heading, float pitch = 0) {
  return Eigen::Quaternionf(std::cos(heading / 2), 0, std::sin(heading / 2), 0) *
         Eigen::Quaternionf(std::cos(pitch / 2), -std::sin(pitch / 2), 0, 0);
}

vmd::Channels channels_of(const Vector3f& position, float heading, float pitch = 0) {
  return {position.x(), position.y(), position.z(), heading, pitch};
}

vmd::BoneKeys keys_of(std::span<const vmd::Channels> frames, const std::vector<bool>& pinned, float tolerance,
                      std::uint32_t start) {
  vmd::BoneKeys keys;
  for (const auto& [index, curves] : vmd::thin(frames, tolerance, pinned)) {
    keys.push_back({.frame = start + static_cast<std::uint32_t>(index),
                    .position = frames[index].head<3>(),
                    .rotation = turn_of(frames[index][vmd::rotation_channel], frames[index][vmd::rotation_channel + 1]),
                    .curves = curves});
  }
  return keys;
}

/// The two bones err at right angles to each other, so each may use the tolerance over the square root of 2.
float tolerance_of_each(const Keying& keying) {
  return keying.groove ? keying.tolerance / std::numbers::sqrt2_v<float> : keying.tolerance;
}

}  // namespace

Share center_share(const Keying& keying) { return {{1, keying.groove ? 0.0F : 1.0F, 1}, tolerance_of_each(keying)}; }

Share groove_share(const Keying& keying) { return {1 - center_share(keying).axes, tolerance_of_each(keying)}; }

vmd::BoneKeys body_keys(std::span<const Vector3f> positions, std::span<const Stance> stances, const Share& share,
                        std::uint32_t start) {
  std::vector<vmd::Channels> frames(positions.size());
  for (std::size_t i = 0; i < positions.size(); ++i) {
    frames[i] = channels_of(positions[i].array() * share.axes, stances.empty() ? 0 : stances[i].heading);
  }
  return keys_of(frames, {}, share.tolerance, start);
}

vmd::BoneKeys foot_keys(std::span<const Stance> stances, std::size_t side, float leg_length, const Keying& keying) {
  const auto planted = [&](std::size_t i) { return i < stances.size() && stances[i].feet[side].planted; };
  std::vector<vmd::Channels> frames;
  std::vector<bool> pinned;
  for (std::size_t i = 0; i < stances.size(); ++i) {
    const Foot& foot = stances[i].feet[side];
    frames.push_back(channels_of((foot.ankle - rest_ankle(side)) * leg_length, foot.heading, foot.pitch));
    pinned.push_back(planted(i) && (i == 0 || !planted(i - 1) || !planted(i + 1)));
  }
  return keys_of(frames, pinned, keying.tolerance, keying.start);
}

void trail_feet(std::span<Stance> stances) {
  for (Stance& stance : stances) {
    const Vector3f under_hips(stance.hips.x(), 0, stance.hips.z());
    for (std::size_t side = 0; side < stance.feet.size(); ++side) {
      stance.feet[side] = {.ankle = under_hips + turn_of(stance.heading) * rest_ankle(side), .heading = stance.heading};
    }
  }
}

}  // namespace sugatami::center
