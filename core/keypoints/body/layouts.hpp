#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "keypoints/clip.hpp"
#include "keypoints/detections.hpp"

namespace sugatami::keypoints {

/// Where a layout keeps each joint.
struct LayoutMap {
  static constexpr std::uint8_t absent = 255;

  Layout layout;
  std::array<std::uint8_t, joint_count> slots;
  std::array<std::uint16_t, 6> point_counts;  ///< With which it is met: hands and a face may follow the body.
};

/// Among layouts with one count, the most usual comes first.
std::span<const LayoutMap> layout_maps();
const LayoutMap& map_of(Layout layout);

/// Keeps present points as they are, and spells missing ones in one way. A layout with no neck between its shoulders
/// gets their midpoint.
PerJoint<ImagePoint> to_image_joints(const Points& points, const LayoutMap& map);

/// Moves the origin to the hip midpoint. Without both hips, nothing is known.
PerJoint<PosePoint> to_pose_joints(const Points& points, const LayoutMap& map);

/// The left (0) or right (1) hand, if any of it is seen. It has a pose only if that is whole.
std::optional<HandSighting> to_hand(const Skeleton& skeleton, std::size_t side);

}  // namespace sugatami::keypoints
