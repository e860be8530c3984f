#include "center/dance.hpp"

#include <string>
#include <vector>

#include "files/kind.hpp"
#include "text/cp932.hpp"
#include "vmd/camera_key.hpp"

namespace sugatami::center {
namespace {

using enum Standard;

bool may_change(Standard bone, Takes takes) {
  const Standard last_of_feet = takes == Takes::track ? right_leg_ik : right_toe_ik;
  return takes == Takes::body || bone <= groove || (bone >= left_leg_ik_parent && bone <= last_of_feet);
}

/// The standard name, unless the motion has only another spelling.
std::map<Standard, std::string> spellings_in(const Source& file) {
  std::map<Standard, std::string> spellings;
  for (const std::string& name : vmd::bone_names(file)) {
    if (const auto bone = skeleton::find_standard(name);
        bone && (!spellings.contains(*bone) || name == name_of(*bone))) {
      spellings[*bone] = name;
    }
  }
  return spellings;
}

bool is_for_camera(const vmd::Extract& motion) {
  const vmd::KeyCounts& keys = motion.census.keys;
  const bool only_stage = keys.bone + keys.morph == 0 && keys.light + keys.shadow > 0;
  return keys.camera > 0 || only_stage || motion.outline.model_name == cp932::encode(vmd::camera_model_name);
}

}  // namespace

Result<Dance> Dance::read(const Source& file, const retarget::Rig& rig, bool is_model, Takes takes) {
  if (identify(file) == FileKind::pose) {
    return refuse({.code = ErrorCode::into_pose});
  }
  auto spellings = is_model ? std::map<Standard, std::string>() : spellings_in(file);
  Dance dance;
  dance.takes_ = takes;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < skeleton::standard_bone_count; ++i) {
    if (const auto bone = static_cast<Standard>(i); may_change(bone, takes) && (!is_model || rig.has(bone))) {
      dance.places_[bone] = names.size();
      const std::string name = spellings.try_emplace(bone, is_model ? rig.name(bone) : name_of(bone)).first->second;
      names.push_back(name.substr(0, vmd::bone::name_width));
    }
  }
  Result<vmd::Extract> extract = vmd::extract(file, names);
  if (!extract) {
    return refuse(std::move(extract.error()));
  }
  if (is_for_camera(*extract)) {
    return refuse({.code = ErrorCode::into_camera});
  }
  dance.extract_ = std::move(*extract);
  return dance;
}

const vmd::ExtractedBone* Dance::find(Standard bone) const {
  const auto place = places_.find(bone);
  return place == places_.end() ? nullptr : &extract_.bones[place->second];
}

const animation::Keys& Dance::keys(Standard bone) const {
  static const animation::Keys none;
  const vmd::ExtractedBone* found = find(bone);
  return found ? found->keys : none;
}

}  // namespace sugatami::center
