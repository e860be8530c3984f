#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "keypoints/clip.hpp"

namespace sugatami::keypoints {

/// People are followed by their bodies. The points on eyes and hands, which few layouts have, would outweigh those.
inline constexpr std::size_t followed_joint_count = std::to_underlying(Joint::left_eye);

/// Where someone is, how large, and where they are heading.
struct Presence {
  Presence(std::uint32_t in_frame, const PerJoint<ImagePoint>& seen_joints);

  /// Moves on to a later sighting. Size and velocity are smoothed, and a lost joint is carried along for a while.
  void advance(const Presence& now);

  std::uint32_t frame;
  PerJoint<ImagePoint> joints;
  float confidence = 0;  ///< The sum over the joints.
  float size;            ///< See `body_size`.
  float size_weight = 0;
  Eigen::Vector2f velocity = Eigen::Vector2f::Zero();  ///< A frame.
};

/// How unlike `later` is to what `earlier` would have become: about the distance between their joints, in torsos, with
/// more for a change of size.
float mismatch(const Presence& earlier, const Presence& later);

}  // namespace sugatami::keypoints
