#include "center/merge.hpp"

#include <algorithm>
#include <string>

#include "center/bone_names.hpp"
#include "center/move_bone.hpp"
#include "files/kind.hpp"
#include "text/cp932.hpp"

namespace sugatami::center {
namespace {

using Eigen::Vector3f;
using enum StandardBone;

// A dance on the spot steps, kicks and turns, but does not take both feet far the same way.
constexpr float longest_step_on_the_spot = 0.5F;  // legs
constexpr float widest_root_sway = 0.1F;          // legs
constexpr std::uint32_t unnoticed_frames = 30;    // by which a motion may outlast the track

Vector3f level(const Vector3f& vector) { return {vector.x(), 0, vector.z()}; }

Vector3f place_at(const vmd::Extract& dance, StandardBone bone, std::uint32_t frame) {
  return vmd::play(bone_in(dance, bone).keys, frame).position;
}

Vector3f way_gone(const vmd::Extract& dance, StandardBone bone, std::uint32_t frame) {
  return level(place_at(dance, bone, frame) - place_at(dance, bone, 0));
}

bool root_travels(const vmd::Extract& dance, float leg_length) {
  return std::ranges::any_of(bone_in(dance, root).keys, [&](const vmd::BoneKey& key) {
    return way_gone(dance, root, key.frame).norm() > widest_root_sway * leg_length;
  });
}

bool feet_travel(const vmd::Extract& dance, float leg_length) {
  const auto away = [&](const vmd::BoneKey& key) {
    const Vector3f left_way = way_gone(dance, left_ik, key.frame) + way_gone(dance, left_ik_parent, key.frame);
    const Vector3f right_way = way_gone(dance, right_ik, key.frame) + way_gone(dance, right_ik_parent, key.frame);
    return std::min({left_way.norm(), right_way.norm(), (left_way + right_way).norm() / 2}) >
           longest_step_on_the_spot * leg_length;
  };
  return std::ranges::any_of(std::array{left_ik, right_ik, left_ik_parent, right_ik_parent},
                             [&](StandardBone bone) { return std::ranges::any_of(bone_in(dance, bone).keys, away); });
}

/// The names of the bones that give the dance travel of its own.
std::vector<std::string> travelling_bones(const vmd::Extract& dance, float leg_length) {
  std::vector<std::string> names;
  const bool by_feet = feet_travel(dance, leg_length);
  for (const StandardBone bone : {root, left_ik, right_ik}) {
    if (bone == root ? root_travels(dance, leg_length) : by_feet) {
      names.emplace_back(standard_bone_names[std::to_underlying(bone)]);
    }
  }
  return names;
}

}  // namespace

Result<vmd::Extract> read_dance(const Source& file) {
  if (identify(file) == FileKind::pose) {
    return refuse({.code = ErrorCode::into_pose});
  }
  std::array<std::string, standard_bone_names.size()> names;
  std::ranges::transform(standard_bone_names, names.begin(), cp932::encode);
  Result<vmd::Extract> dance = vmd::extract(file, names);
  if (dance) {
    const vmd::KeyCounts& keys = dance->census.keys;
    const bool only_stage = keys.bone + keys.morph == 0 && keys.light + keys.shadow > 0;
    if (keys.camera > 0 || only_stage || dance->outline.model_name == cp932::encode("カメラ・照明")) {
      return refuse({.code = ErrorCode::into_camera});
    }
  }
  return dance;
}

std::vector<vmd::BoneTrack> merge(const vmd::Extract& dance, std::span<const Vector3f> positions, float leg_length,
                                  const Keying& keying, Warnings& warnings) {
  std::vector<Vector3f> center_offsets;
  std::vector<Vector3f> groove_offsets;
  std::vector<Vector3f> foot_offsets;
  std::uint32_t frame = keying.start;
  for (const Vector3f& position : positions) {
    const vmd::BoneKey old_center = vmd::play(bone_in(dance, center).keys, frame);
    const Vector3f old_groove = place_at(dance, groove, frame++);
    const Vector3f on_center = position.array() * center_share(keying).axes;
    center_offsets.emplace_back(on_center - old_center.position);
    groove_offsets.emplace_back(position - on_center - old_groove);
    // グルーブ is a child of センター, and turns with it.
    foot_offsets.push_back(level(center_offsets.back() - old_center.rotation.normalized() * level(old_groove)));
  }

  std::vector<vmd::BoneTrack> bones;
  const std::uint32_t motion_end = dance.census.last_frame;
  const auto move = [&](StandardBone bone, std::span<const Vector3f> offsets, float tolerance) {
    const vmd::ExtractedBone& old = bone_in(dance, bone);
    bones.push_back({old.name, move_bone(old.keys, {offsets, keying.start, motion_end, tolerance})});
  };
  move(center, center_offsets, center_share(keying).tolerance);
  if (keying.groove || !bone_in(dance, groove).keys.empty()) {
    move(groove, groove_offsets, groove_share(keying).tolerance);
  }
  std::vector<std::string> travelling = travelling_bones(dance, leg_length);
  for (const StandardBone foot : foot_ik_bones) {
    if (travelling.empty() && bone_in(dance, foot).ik_ever_on) {
      move(foot, foot_offsets, keying.tolerance);
    }
  }
  warn_about(warnings, WarningCode::motion_travels, std::move(travelling));
  if (motion_end >= frame + unnoticed_frames) {
    warnings.push_back({WarningCode::motion_outlasts_track, motion_end - frame + 1});
  }
  return bones;
}

}  // namespace sugatami::center
