#include "animation/track.hpp"

#include <algorithm>

namespace sugatami::animation {
namespace {

Eigen::Quaternionf turn_between(const Eigen::Quaternionf& from, const Eigen::Quaternionf& to, double progress) {
  if (from.coeffs() == to.coeffs()) {
    return from;
  }
  return from.normalized().slerp(static_cast<float>(progress), to.normalized()).normalized();
}

}  // namespace

std::size_t key_after(std::span<const Key> keys, std::uint32_t frame) {
  return std::ranges::upper_bound(keys, frame, {}, &Key::frame) - keys.begin();
}

Key sample(std::span<const Key> keys, std::uint32_t frame) {
  if (keys.empty()) {
    return {.frame = frame};
  }
  const std::size_t next = key_after(keys, frame);
  const Key& from = keys[std::max<std::size_t>(next, 1) - 1];
  if (from.frame == frame) {
    return from;
  }
  Key key{.frame = frame, .position = from.position, .rotation = from.rotation, .physics_off = from.physics_off};
  if (next > 0 && next < keys.size()) {
    const Key& to = keys[next];
    const double time = static_cast<double>(frame - from.frame) / (to.frame - from.frame);
    for (int axis = 0; axis < 3; ++axis) {
      key.position[axis] +=
          (to.position[axis] - from.position[axis]) * static_cast<float>(to.curves[axis].progress_at(time));
    }
    key.rotation = turn_between(from.rotation, to.rotation, to.curves[rotation_channel].progress_at(time));
  }
  return key;
}

}  // namespace sugatami::animation
