// The standard bones that a centre track reads or writes.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

#include "vmd/extract.hpp"

namespace sugatami::center {

enum class StandardBone : std::uint8_t { root, center, groove, left_ik, right_ik, left_ik_parent, right_ik_parent };

/// UTF-8, in the order of the enum. The feet's ＩＫ is full-width and their parents' is not.
inline constexpr std::array<std::string_view, 7> standard_bone_names{"全ての親", "センター", "グルーブ", "左足ＩＫ",
                                                                     "右足ＩＫ", "左足IK親", "右足IK親"};

inline constexpr std::array foot_ik_bones{StandardBone::left_ik, StandardBone::right_ik};

/// `motion` must have been extracted with the names above.
inline const vmd::ExtractedBone& bone_in(const vmd::Extract& motion, StandardBone bone) {
  return motion.bones[std::to_underlying(bone)];
}

}  // namespace sugatami::center
