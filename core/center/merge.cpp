#include "center/merge.hpp"

#include <algorithm>
#include <string>

#include "animation/reduce.hpp"
#include "center/carry.hpp"
#include "center/move_bone.hpp"
#include "text/cp932.hpp"

namespace sugatami::center {
namespace {

using animation::Key;
using animation::Keys;
using retarget::BoneKeys;
using retarget::Rig;
using skeleton::Transform;
using enum Standard;

constexpr std::uint32_t unnoticed_frames = 30;  // by which a motion may outlast the track
constexpr float exactness = 0.005F;             // units or radians that a traced bone moves when it is keyed again

std::uint32_t last_frame_of(const Trace& trace) {
  return trace.start + static_cast<std::uint32_t>(trace.track.size()) - 1;
}

const Keys& keys_now(const Dance& dance, const BoneKeys& changed, Standard bone) {
  const auto found = changed.find(bone);
  return found == changed.end() ? dance.keys(bone) : found->second;
}

bool is_taken(Standard bone, Takes takes, const Trace& trace) {
  if (takes != Takes::body) {
    return takes == Takes::steps && bone >= left_leg_ik && bone <= right_toe_ik;
  }
  const bool has_fingers = trace.bones.lower_bound(left_thumb0) != trace.bones.end();
  return bone != root && bone != left_leg_ik_parent && bone != right_leg_ik_parent &&
         (bone < left_thumb0 || has_fingers);
}

/// The keys that play in the world as the trace's do, under the dance's 全ての親 and 足IK親.
Keys under_parents(const Dance& dance, const BoneKeys& changed, const Rig& rig, Standard bone, const Keys& traced) {
  const std::uint32_t start = traced.front().frame;
  std::vector<Transform> frames;
  bool is_moved = false;
  for (std::uint32_t frame = start; frame <= traced.back().frame; ++frame) {
    Transform parents;
    for (auto above = rig.parent(bone); above; above = rig.parent(*above)) {
      parents = action_of(keys_now(dance, changed, *above), rig.rest(*above), frame) * parents;
    }
    is_moved = is_moved || !parents.position.isZero() || !parents.rotation.vec().isZero();
    const Key key = animation::sample(traced, frame);
    const Transform local = inverse(parents) * Transform{key.rotation, rig.rest(bone) + key.position};
    frames.push_back({local.rotation.normalized(), local.position - rig.rest(bone)});
  }
  std::vector<bool> pinned(frames.size());
  for (const Key& key : traced) {
    pinned[key.frame - start] = true;
  }
  return is_moved ? animation::reduce(frames, {.start = start, .tolerance = {exactness, exactness}, .pinned = pinned})
                  : traced;
}

/// A taken bone that the trace does not key would add the dance's movement to the trace's, so it rests.
void take_bones(BoneKeys& changed, const Dance& dance, const Rig& rig, const Trace& trace) {
  const Keys resting = animation::reduce(std::vector<Transform>(trace.track.size()),
                                         {.start = trace.start, .tolerance = {exactness, exactness}});
  for (std::size_t i = 0; i < skeleton::standard_bone_count; ++i) {
    const auto bone = static_cast<Standard>(i);
    const Keys& old = keys_now(dance, changed, bone);
    const auto traced = trace.bones.find(bone);
    const auto is_posed = [](const Key& key) { return !key.position.isZero() || !key.rotation.vec().isZero(); };
    if (!is_taken(bone, dance.takes(), trace) || (traced == trace.bones.end() && std::ranges::none_of(old, is_posed))) {
      continue;
    }
    Keys fresh = traced == trace.bones.end() ? resting : traced->second;
    if (stands_on_stage(rig, bone)) {
      fresh = under_parents(dance, changed, rig, bone, fresh);
    }
    changed[bone] = overlay(old, fresh, dance.extract().census.last_frame);
  }
}

void switch_ik_on(Merged& merged, const Dance& dance, const Source& file, const Trace& trace) {
  const std::uint32_t last = last_frame_of(trace);
  const auto end = dance.extract().census.last_frame > last ? std::optional(last + 1) : std::nullopt;
  vmd::IkSection switches(file);
  std::vector<std::string> names;
  for (const Standard bone : {left_leg_ik, right_leg_ik, left_toe_ik, right_toe_ik}) {
    if (dance.find(bone) && switches.switch_on(dance.find(bone)->name, trace.start, end)) {
      names.push_back(cp932::decode(dance.find(bone)->name));
    }
  }
  if (!names.empty()) {
    merged.switches = std::move(switches);
  }
  warn_about(merged.warnings, WarningCode::ik_switched_on, std::move(names));
}

}  // namespace

Merged merge(const Dance& dance, const Source& file, const Rig& rig, const Trace& trace) {
  const vmd::Extract& motion = dance.extract();
  const bool is_replaced_whole = dance.takes() == Takes::body &&
                                 std::ranges::all_of(motion.bones, [](const auto& bone) { return bone.keys.empty(); });
  BoneKeys changed = is_replaced_whole ? trace.bones : carry(dance, rig, trace.track, trace.start, trace.tolerance);
  Merged merged;
  if (!is_replaced_whole) {
    take_bones(changed, dance, rig, trace);
  }
  if (dance.takes() != Takes::track) {
    switch_ik_on(merged, dance, file, trace);
  }
  for (auto& [bone, keys] : changed) {
    merged.bones.push_back({dance.find(bone)->name, std::move(keys)});
  }
  if (const std::uint32_t last = last_frame_of(trace); motion.census.last_frame > last + unnoticed_frames) {
    merged.warnings.push_back({WarningCode::motion_outlasts_track, motion.census.last_frame - last});
  }
  return merged;
}

}  // namespace sugatami::center
