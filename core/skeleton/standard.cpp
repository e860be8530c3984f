#include "skeleton/standard.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "text/cp932.hpp"

namespace sugatami::skeleton {
namespace {

using enum Standard;

/// A bone on the middle line, or the left one of a pair.
struct Row {
  std::string_view name;
  Standard parent;
  std::array<float, 3> rest;
};

constexpr std::size_t first_sided = std::to_underlying(left_shoulder);

constexpr auto rows = std::to_array<Row>({
    {"全ての親", root, {0, 0, 0}},
    {"センター", root, {0, 8, 0}},
    {"グルーブ", center, {0, 8.2F, 0}},
    {"腰", groove, {0, 12, 0}},
    {"下半身", waist, {0, 13, -0.2F}},
    {"上半身", waist, {0, 13, -0.2F}},
    {"上半身2", upper_body, {0, 14.2F, -0.2F}},
    {"首", upper_body2, {0, 16.5F, 0.1F}},
    {"頭", neck, {0, 17.1F, 0.1F}},
    {"肩", upper_body2, {0.2F, 16.2F, 0.2F}},
    {"腕", left_shoulder, {1.05F, 15.85F, 0.35F}},
    {"腕捩", left_arm, {2.3F, 15.05F, 0.35F}},
    {"ひじ", left_arm_twist, {3.55F, 14.25F, 0.35F}},
    {"手捩", left_elbow, {4.45F, 13.52F, 0.35F}},
    {"手首", left_wrist_twist, {5.35F, 12.79F, 0.35F}},
    {"足", lower_body, {0.8F, 10.75F, 0}},
    {"ひざ", left_leg, {0.8F, 6.05F, -0.02F}},
    {"足首", left_knee, {0.8F, 1.35F, 0.1F}},
    {"つま先", left_ankle, {0.8F, 0, -2.35F}},
    {"足IK親", root, {0.8F, 0, 0.1F}},
    {"足ＩＫ", left_leg_ik_parent, {0.8F, 1.35F, 0.1F}},
    {"つま先ＩＫ", left_leg_ik, {0.8F, 0, -2.35F}},
    {"親指０", left_wrist, {5.5F, 12.5F, 0.05F}},
    {"親指１", left_thumb0, {5.7F, 12.25F, -0.15F}},
    {"親指２", left_thumb1, {5.9F, 12, -0.3F}},
    {"人指１", left_wrist, {6.2F, 12.1F, 0.1F}},
    {"人指２", left_index1, {6.5F, 11.86F, 0.1F}},
    {"人指３", left_index2, {6.7F, 11.7F, 0.1F}},
    {"中指１", left_wrist, {6.2F, 12.1F, 0.35F}},
    {"中指２", left_middle1, {6.55F, 11.82F, 0.35F}},
    {"中指３", left_middle2, {6.8F, 11.62F, 0.35F}},
    {"薬指１", left_wrist, {6.2F, 12.1F, 0.48F}},
    {"薬指２", left_ring1, {6.5F, 11.86F, 0.48F}},
    {"薬指３", left_ring2, {6.7F, 11.7F, 0.48F}},
    {"小指１", left_wrist, {6.1F, 12.15F, 0.65F}},
    {"小指２", left_little1, {6.35F, 11.95F, 0.65F}},
    {"小指３", left_little2, {6.5F, 11.83F, 0.65F}},
});
static_assert(2 * rows.size() - first_sided == standard_bone_count);

std::size_t side_of(std::size_t bone) { return bone < first_sided ? 0 : (bone - first_sided) % 2; }

const Row& row_of(std::size_t bone) { return rows[bone < first_sided ? bone : (bone + first_sided) / 2]; }

std::string utf8_name(std::size_t bone) {
  const std::string_view side = side_of(bone) == 0 ? "左" : "右";
  return std::string(bone < first_sided ? "" : side).append(row_of(bone).name);
}

std::string narrowed(std::string name) {
  constexpr auto forms = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"ＩＫ", "IK"}, {"０", "0"}, {"１", "1"}, {"２", "2"}, {"３", "3"}});
  for (const auto& [wide, narrow] : forms) {
    if (const std::size_t at = name.find(wide); at != std::string::npos) {
      name.replace(at, wide.size(), narrow);
    }
  }
  return name;
}

}  // namespace

std::string name_of(Standard bone) { return cp932::encode(utf8_name(std::to_underlying(bone))); }

std::optional<Standard> find_standard(std::string_view name) {
  static const auto by_name = [] {
    std::map<std::string, Standard> bones;
    for (std::size_t bone = 0; bone < standard_bone_count; ++bone) {
      bones[narrowed(utf8_name(bone))] = static_cast<Standard>(bone);
    }
    return bones;
  }();
  const auto found = by_name.find(narrowed(cp932::decode(name)));
  return found == by_name.end() ? std::nullopt : std::optional(found->second);
}

bool is_semi_standard(Standard bone) {
  const std::size_t index = std::to_underlying(bone);
  return std::ranges::contains(
      std::array{root, groove, waist, upper_body2, left_arm_twist, left_wrist_twist, left_leg_ik_parent, left_thumb0},
      static_cast<Standard>(index - side_of(index)));
}

Skeleton standard_skeleton() {
  Skeleton joints(standard_bone_count);
  for (std::size_t bone = 1; bone < joints.size(); ++bone) {
    const auto& [name, parent, rest] = row_of(bone);
    const std::size_t side = side_of(bone);
    joints[bone] = {std::to_underlying(parent < left_shoulder ? parent : on_side(parent, side)),
                    {side == 0 ? rest[0] : -rest[0], rest[1], rest[2]}};
  }
  return joints;
}

}  // namespace sugatami::skeleton
