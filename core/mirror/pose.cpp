#include "mirror/pose.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <span>

#include "mirror/axes.hpp"
#include "mirror/renamer.hpp"
#include "text/cp932.hpp"
#include "vpd/parse.hpp"

namespace sugatami::mirror {
namespace {

/// A pose has one block a bone, which comes to well under a megabyte.
constexpr std::size_t most_pose_bytes = std::size_t{16} * 1024 * 1024;

bool is_zero(std::string_view number) { return number.find_first_not_of("+-0.") == std::string_view::npos; }

bool moves(const vpd::Bone& bone) {
  return !std::ranges::all_of(bone.position, is_zero) ||
         !std::ranges::all_of(std::span(bone.rotation).first(3), is_zero);
}

/// Replacements for parts of a text.
class Edits {
 public:
  void replace(std::string_view part, std::string_view replacement) {
    edits_[part.data()] = {part.size(), std::string(replacement)};
  }

  /// Changes only the sign, so the digits stay as they were written. A plain zero has none to change.
  void negate(std::string_view number) {
    if (!is_zero(number)) {
      replace(number.substr(0, number[0] == '-' || number[0] == '+' ? 1 : 0), number[0] == '-' ? "" : "-");
    }
  }

  std::string apply(std::string_view text) const {
    std::string edited;
    const char* copied = text.data();
    for (const auto& [start, edit] : edits_) {
      edited.append(copied, start).append(edit.replacement);
      copied = start + edit.length;
    }
    return edited.append(copied, text.data() + text.size());
  }

 private:
  struct Edit {
    std::size_t length;
    std::string replacement;
  };
  std::map<const char*, Edit> edits_;
};

void rename(const std::vector<std::string_view>& names, Usages usages, const Renamer& renamer, Edits& edits,
            Report& report) {
  for (const std::string_view name : names) {
    ++usages[name].records;
  }
  const names::Opposites new_names = renamer.decide(usages, {}, report);
  for (const std::string_view name : names) {
    edits.replace(name, new_names.at(name).name);
  }
}

}  // namespace

Result<Report> mirror_pose(const Source& file, Sink& result, const Settings& settings) {
  if (file.size() > most_pose_bytes) {
    return refuse({.code = ErrorCode::too_large, .limit = most_pose_bytes});
  }
  const std::string text = file.slice(0, file.size());
  const auto pose = vpd::parse(text);
  if (!pose) {
    return refuse(pose.error());
  }
  Report report{
      .kind = FileKind::pose,
      .model_name = cp932::decode(pose->model_file),
      .keys = {.bone = pose->bones.size(), .morph = pose->morphs.size()},
  };
  Edits edits;
  Usages bones;
  const Renamer bone_renamer(Section::bone, names::any_width, settings);
  for (const vpd::Bone& bone : pose->bones) {
    bones[bone.name].moves |= moves(bone);
    const Reflection reflection = bone_renamer.reflection_of(bone.name);
    for (const std::size_t axis : position_axes(reflection)) {
      edits.negate(bone.position[axis]);
    }
    for (const std::size_t axis : rotation_axes(reflection)) {
      edits.negate(bone.rotation[axis]);
    }
  }
  rename({std::from_range, pose->bones | std::views::transform(&vpd::Bone::name)}, std::move(bones), bone_renamer,
         edits, report);
  rename(pose->morphs, {}, {Section::morph, names::any_width, settings}, edits, report);

  const std::string mirrored = edits.apply(text);
  result.open(mirrored.size());
  result.write(0, mirrored);
  return report;
}

}  // namespace sugatami::mirror
