#include "center/move_bone.hpp"

#include <algorithm>
#include <vector>

#include "animation/reduce.hpp"
#include "math/series.hpp"

namespace sugatami::center {
namespace {

using animation::Key;
using animation::key_after;
using animation::Keys;
using animation::rotation_channel;
using animation::sample;
using skeleton::Transform;

constexpr animation::Tolerance unnoticed{.position = 0.003F, .rotation = 0.003F};

// A curve cannot be cut, so frames that are keyed afresh run out to the bone's own keys.
std::uint32_t back_to_key(std::span<const Key> keys, std::uint32_t frame) {
  const std::size_t next = key_after(keys, frame);
  return next > 0 ? frame - std::min(frame - keys[next - 1].frame, farthest_reach) : frame;
}

std::uint32_t on_to_key(std::span<const Key> keys, std::uint32_t frame) {
  const std::size_t next = key_after(keys, frame);
  return next < keys.size() ? frame + std::min(keys[next].frame - frame, farthest_reach) : frame;
}

bool turns_unevenly(const Key& from, const Key& to) {
  return !to.curves[rotation_channel].is_linear() && from.rotation.coeffs() != to.rotation.coeffs();
}

/// Keys for frames `first` to `last`, in which the old movement gives way to `edge` as it nears that key.
Keys eased(std::span<const Key> keys, const Key& edge, std::uint32_t first, std::uint32_t last) {
  std::vector<Transform> frames;
  for (std::uint32_t frame = first; frame <= last; ++frame) {
    const Key old = sample(keys, frame);
    const auto distance = static_cast<float>(std::max(frame, edge.frame) - std::min(frame, edge.frame));
    const float share = math::ease(1 - distance / settling_frames);
    frames.push_back({old.rotation.normalized().slerp(share, edge.rotation).normalized(),
                      old.position + share * (edge.position - old.position)});
  }
  return animation::reduce(frames, {.start = first, .tolerance = unnoticed});
}

}  // namespace

Keys move_bone(std::span<const Key> keys, const BoneMove& move) {
  const std::uint32_t first = back_to_key(keys, move.first);
  const std::uint32_t last = on_to_key(keys, move.last);
  const auto moved = [&](std::uint32_t frame) {
    Key key = sample(keys, frame);
    key.position += move.offset(frame);
    return key;
  };
  std::vector<Transform> frames;
  for (std::uint32_t frame = first; frame <= last; ++frame) {
    frames.push_back({.position = moved(frame).position});
  }

  // Every old key stays. A key added within an even turn leaves that turn as it was. A part of an uneven turn has no
  // curve of its own, so if such a span needs any key, it gets one on every frame.
  const animation::Tolerance tolerance{.position = move.tolerance};
  std::vector<bool> pinned(frames.size());
  for (std::size_t k = key_after(keys, first); k < keys.size() && keys[k].frame <= last; ++k) {
    const std::size_t end = keys[k].frame - first;
    std::size_t begin = end;
    if (k > 0 && turns_unevenly(keys[k - 1], keys[k])) {
      const std::size_t from = std::max(keys[k - 1].frame, first) - first;
      const Keys needed = animation::reduce(std::span(frames).subspan(from, end - from + 1), {.tolerance = tolerance});
      begin = needed.size() > 2 ? from : end;
    }
    for (std::size_t i = begin; i <= end; ++i) {
      pinned[i] = true;
    }
  }

  Keys result;
  for (std::size_t k = 0; k < keys.size() && keys[k].frame < first; ++k) {
    result.push_back(moved(keys[k].frame));
  }
  for (const Key& fitted : animation::reduce(frames, {.start = first, .tolerance = tolerance, .pinned = pinned})) {
    Key key = moved(fitted.frame);
    if (fitted.frame > first) {
      std::copy_n(fitted.curves.begin(), rotation_channel, key.curves.begin());
    }
    result.push_back(key);
  }
  for (std::size_t k = key_after(keys, last); k < keys.size(); ++k) {
    result.push_back(moved(keys[k].frame));
  }
  return result;
}

Keys overlay(std::span<const Key> keys, std::span<const Key> fresh, std::uint32_t motion_end) {
  const Key& head = fresh.front();
  const Key& tail = fresh.back();
  const std::uint32_t first = back_to_key(keys, head.frame - std::min(head.frame, settling_frames));
  const std::uint32_t last = motion_end > tail.frame ? on_to_key(keys, tail.frame + settling_frames) : tail.frame;

  Keys result(keys.begin(), std::ranges::lower_bound(keys, first, {}, &Key::frame));
  Keys easing_in = eased(keys, head, first, head.frame);
  easing_in.back().position = head.position;  // to the last bit, or a planted foot would creep
  easing_in.front().curves = sample(keys, first).curves;
  result.insert(result.end(), easing_in.begin(), easing_in.end());
  result.insert(result.end(), fresh.begin() + 1, fresh.end());
  const Keys easing_out = eased(keys, tail, tail.frame, last);
  result.insert(result.end(), easing_out.begin() + 1, easing_out.end());
  result.insert(result.end(), std::ranges::upper_bound(keys, last, {}, &Key::frame), keys.end());
  return result;
}

}  // namespace sugatami::center
