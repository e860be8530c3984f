#include "center/move_bone.hpp"

#include <algorithm>
#include <vector>

#include "vmd/thin.hpp"

namespace sugatami::center {
namespace {

using Eigen::Vector3f;
using vmd::BoneKey;
using vmd::rotation_channel;

constexpr std::uint32_t settling_frames = 15;
constexpr std::uint32_t farthest_reach = 108'000;  // frames; bounds the work that one stray key can cause

std::uint32_t last_of(const BoneMove& move) { return move.start + static_cast<std::uint32_t>(move.offsets.size()) - 1; }

Vector3f offset_at(const BoneMove& move, std::uint32_t frame) {
  const std::uint32_t nearest = std::clamp(frame, move.start, last_of(move));
  const std::uint32_t distance = std::min(std::max(frame, nearest) - std::min(frame, nearest), settling_frames);
  Vector3f offset = move.offsets[nearest - move.start];
  offset.y() *= 1 - static_cast<float>(distance) / settling_frames;
  return offset;
}

/// The frames to key afresh, both included. A curve cannot be cut, so they run out to the bone's own keys.
std::pair<std::uint32_t, std::uint32_t> frames_to_key(std::span<const BoneKey> keys, const BoneMove& move) {
  std::uint32_t first = move.start - std::min(move.start, settling_frames);
  std::uint32_t last = std::clamp(move.motion_end, last_of(move), last_of(move) + settling_frames);
  if (const std::size_t next = vmd::key_after(keys, first); next > 0) {
    first -= std::min(first - keys[next - 1].frame, farthest_reach);
  }
  if (const std::size_t next = vmd::key_after(keys, last); next < keys.size()) {
    last += std::min(keys[next].frame - last, farthest_reach);
  }
  return {first, last};
}

bool turns_unevenly(const BoneKey& from, const BoneKey& to) {
  return !to.curves[rotation_channel].is_linear() && from.rotation.coeffs() != to.rotation.coeffs();
}

}  // namespace

vmd::BoneKeys move_bone(std::span<const BoneKey> keys, const BoneMove& move) {
  const auto [first, last] = frames_to_key(keys, move);
  const auto moved = [&](std::uint32_t frame) {
    BoneKey key = vmd::play(keys, frame);
    key.position += offset_at(move, frame);
    return key;
  };
  std::vector<vmd::Channels> frames;
  for (std::uint32_t frame = first; frame <= last; ++frame) {
    const Vector3f position = moved(frame).position;
    frames.emplace_back(position.x(), position.y(), position.z(), 0, 0);
  }

  // Every old key stays. A key added within an even turn leaves that turn as it was. A part of an uneven turn has no
  // curve of its own, so if such a span needs any key, it gets one on every frame.
  std::vector<bool> pinned(frames.size());
  for (std::size_t k = vmd::key_after(keys, first); k < keys.size() && keys[k].frame <= last; ++k) {
    const std::size_t end = keys[k].frame - first;
    std::size_t begin = end;
    if (k > 0 && turns_unevenly(keys[k - 1], keys[k])) {
      const std::size_t from = std::max(keys[k - 1].frame, first) - first;
      begin = vmd::thin(std::span(frames).subspan(from, end - from + 1), move.tolerance).size() > 2 ? from : end;
    }
    for (std::size_t i = begin; i <= end; ++i) {
      pinned[i] = true;
    }
  }

  vmd::BoneKeys result;
  for (std::size_t k = 0; k < keys.size() && keys[k].frame < first; ++k) {
    result.push_back(moved(keys[k].frame));
  }
  for (const auto& [index, curves] : vmd::thin(frames, move.tolerance, pinned)) {
    BoneKey key = moved(first + static_cast<std::uint32_t>(index));
    if (index > 0) {
      std::copy_n(curves.begin(), rotation_channel, key.curves.begin());
    }
    result.push_back(key);
  }
  for (std::size_t k = vmd::key_after(keys, last); k < keys.size(); ++k) {
    result.push_back(moved(keys[k].frame));
  }
  return result;
}

}  // namespace sugatami::center
