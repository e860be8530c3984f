#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

#include "keypoints/reader.hpp"

namespace sugatami::keypoints::test {

inline bool keeps_its_promises(const Clip& clip) {
  const auto is_sound_point = [](const ImagePoint& point) {
    return point.pixel.allFinite() && point.confidence >= 0 && point.confidence <= 1;
  };
  const auto is_sound_hand = [&](const HandSighting& hand) {
    return hand.frame < clip.frames.size() && std::ranges::all_of(hand.image, is_sound_point) &&
           (!hand.pose ||
            std::ranges::all_of(*hand.pose, [](const Eigen::Vector3f& point) { return point.allFinite(); }));
  };
  double before = -1;
  const auto is_sound_frame = [&](const Frame& frame) {
    return std::isfinite(frame.seconds) && frame.seconds > std::exchange(before, frame.seconds) &&
           std::ranges::all_of(frame.image, is_sound_point) &&
           std::ranges::all_of(frame.pose, [](const PosePoint& point) { return point.position.allFinite(); });
  };
  return clip.frames.size() >= 2 && clip.frames[0].seconds == 0 && std::ranges::all_of(clip.frames, is_sound_frame) &&
         std::ranges::all_of(clip.hands[0], is_sound_hand) && std::ranges::all_of(clip.hands[1], is_sound_hand);
}

/// Whatever a reader was given, it must refuse it or give a clip as `Clip` describes.
inline bool is_sound(const Result<Recording>& recording) {
  if (!recording) {
    return true;
  }
  const auto clip = make_clip(*recording, {.image_size = Eigen::Vector2f(1920, 1080)});
  return clip ? keeps_its_promises(*clip)
              : clip.error().code == ErrorCode::clip_too_long || clip.error().code == ErrorCode::image_size_too_small;
}

}  // namespace sugatami::keypoints::test
