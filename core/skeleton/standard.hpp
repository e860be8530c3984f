// MMD's standard bones: their names, and the skeleton of a standard model.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "skeleton/skeleton.hpp"

namespace sugatami::skeleton {

/// Parents come first. From `left_shoulder` on, each left bone is followed by its right twin.
// clang-format off
enum class Standard : std::uint8_t {
  root, center, groove, waist, lower_body, upper_body, upper_body2, neck, head,
  left_shoulder, right_shoulder, left_arm, right_arm, left_arm_twist, right_arm_twist,
  left_elbow, right_elbow, left_wrist_twist, right_wrist_twist, left_wrist, right_wrist,
  left_leg, right_leg, left_knee, right_knee, left_ankle, right_ankle, left_toe, right_toe,
  left_leg_ik_parent, right_leg_ik_parent, left_leg_ik, right_leg_ik, left_toe_ik, right_toe_ik,
  left_thumb0, right_thumb0, left_thumb1, right_thumb1, left_thumb2, right_thumb2,
  left_index1, right_index1, left_index2, right_index2, left_index3, right_index3,
  left_middle1, right_middle1, left_middle2, right_middle2, left_middle3, right_middle3,
  left_ring1, right_ring1, left_ring2, right_ring2, left_ring3, right_ring3,
  left_little1, right_little1, left_little2, right_little2, left_little3, right_little3,
};
// clang-format on
inline constexpr std::size_t standard_bone_count = std::to_underlying(Standard::right_little3) + 1;

/// Thigh + shin of the standard model, in model units.
inline constexpr double standard_leg_length = 9.4;

/// Sides are 0 for the left and 1 for the right.
constexpr Standard on_side(Standard left, std::size_t side) {
  return static_cast<Standard>(std::to_underlying(left) + side);
}

/// Fingers count from the thumb, and joints from the root.
constexpr Standard finger_bone(std::size_t side, std::size_t finger, std::size_t joint) {
  return static_cast<Standard>(std::to_underlying(Standard::left_thumb0) + 2 * (3 * finger + joint) + side);
}

/// CP932, as in a motion.
std::string name_of(Standard bone);

/// The bone with this CP932 name, whether its digits and its "IK" are full-width or half-width.
std::optional<Standard> find_standard(std::string_view name);

/// Whether it is one of the semi-standard bones (準標準ボーン), which a standard model may lack.
bool is_semi_standard(Standard bone);

/// A joint for each `Standard`, in model units. Its arms slope down in an A.
Skeleton standard_skeleton();

}  // namespace sugatami::skeleton
