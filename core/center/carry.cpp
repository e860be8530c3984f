#include "center/carry.hpp"

#include <algorithm>
#include <numbers>
#include <optional>
#include <vector>

#include "center/move_bone.hpp"

namespace sugatami::center {
namespace {

using animation::Key;
using animation::sample;
using Eigen::Vector3f;
using retarget::Rig;
using enum Standard;

/// How far the body and the feet move in the world, and グルーブ along its own y.
struct Shift {
  Vector3f body;
  Vector3f feet;
  float groove = 0;
};

/// The first and the last frame between which the bone turns, if it does.
std::optional<std::pair<std::uint32_t, std::uint32_t>> turning_frames(std::span<const Key> keys) {
  std::optional<std::pair<std::uint32_t, std::uint32_t>> frames;
  for (std::size_t k = 1; k < keys.size(); ++k) {
    if (keys[k - 1].rotation.coeffs() != keys[k].rotation.coeffs()) {
      frames = {frames ? frames->first : keys[k - 1].frame, keys[k].frame};
    }
  }
  return frames;
}

class Carrier {
 public:
  Carrier(const Dance& dance, const Rig& rig, std::span<const Vector3f> track, std::uint32_t start)
      : dance_(dance), rig_(rig), start_(start), last_(start + static_cast<std::uint32_t>(track.size()) - 1) {
    for (std::uint32_t frame = start; frame <= last_; ++frame) {
      const Vector3f sway = sample(dance.keys(groove), frame).position;
      const Vector3f body = action_of(dance.keys(center), rig.rest(center), frame) * Vector3f(rig.rest(center) + sway);
      const Vector3f in_world = stage_at(frame) * body;
      const Vector3f shift = rig.rest(center) + track[frame - start] - in_world;
      // The floor stays the floor, so of the height the feet lose only what 全ての親 gave the body.
      shifts_.push_back({shift,
                         {shift.x(), body.y() - in_world.y(), shift.z()},
                         (rig.has(groove) ? track[frame - start].y() : 0) - sway.y()});
    }
  }

  bool moves_groove() const {
    return std::ranges::any_of(shifts_, [](const Shift& shift) { return shift.groove != 0; });
  }

  Vector3f center_offset(std::uint32_t frame) const {
    const Eigen::Quaternionf turn = action_of(dance_.keys(center), Vector3f::Zero(), frame).rotation;
    return stage_at(frame).rotation.conjugate() * shift_at(frame).body - turn * groove_offset(frame);
  }
  Vector3f groove_offset(std::uint32_t frame) const { return {0, shift_at(frame).groove, 0}; }
  Vector3f foot_offset(std::uint32_t frame) const {
    return stage_at(frame).rotation.conjugate() * shift_at(frame).feet;
  }

  /// A shift that is constant in the world varies for a bone while 全ての親 turns.
  BoneMove frames_to_move() const {
    BoneMove move{.first = start_ - std::min(start_, settling_frames),
                  .last = std::clamp(dance_.extract().census.last_frame, last_, last_ + settling_frames)};
    if (const auto turning = turning_frames(dance_.keys(root))) {
      move.first = std::clamp(turning->first, move.first - std::min(move.first, farthest_reach), move.first);
      move.last = std::clamp(turning->second, move.last, move.last + farthest_reach);
    }
    return move;
  }

 private:
  skeleton::Transform stage_at(std::uint32_t frame) const {
    return action_of(dance_.keys(root), rig_.rest(root), frame);
  }

  Shift shift_at(std::uint32_t frame) const {
    const std::uint32_t nearest = std::clamp(frame, start_, last_);
    const std::uint32_t distance = std::min(std::max(frame, nearest) - std::min(frame, nearest), settling_frames);
    const float share = 1 - static_cast<float>(distance) / settling_frames;
    Shift shift = shifts_[nearest - start_];
    shift.body.y() *= share;
    shift.feet.y() *= share;
    shift.groove *= share;
    return shift;
  }

  const Dance& dance_;
  const Rig& rig_;
  std::uint32_t start_;
  std::uint32_t last_;
  std::vector<Shift> shifts_;
};

/// The foot's IK, or its parent if that is turned; none if the IK is never on, or goes with the body anyway.
std::optional<Standard> bone_that_carries_foot(const Dance& dance, const Rig& rig, std::size_t side) {
  const Standard ik = on_side(left_leg_ik, side);
  const Standard parent = on_side(left_leg_ik_parent, side);
  if (!dance.find(ik) || (!dance.find(ik)->ik_ever_on && dance.takes() == Takes::track) || !stands_on_stage(rig, ik)) {
    return std::nullopt;
  }
  const bool is_turned =
      std::ranges::any_of(dance.keys(parent), [](const Key& key) { return !key.rotation.vec().isZero(); });
  return is_turned && rig.parent(ik) == parent ? parent : ik;
}

}  // namespace

skeleton::Transform action_of(std::span<const Key> keys, const Vector3f& rest, std::uint32_t frame) {
  const Key key = sample(keys, frame);
  const Eigen::Quaternionf rotation = key.rotation.normalized();
  return {rotation, rest + key.position - rotation * rest};
}

bool stands_on_stage(const Rig& rig, Standard bone) {
  const Standard parent = rig.parent(bone).value_or(root);
  return parent == root ||
         ((parent == left_leg_ik_parent || parent == right_leg_ik_parent) && rig.parent(parent) == root);
}

retarget::BoneKeys carry(const Dance& dance, const Rig& rig, std::span<const Vector3f> track, std::uint32_t start,
                         float tolerance) {
  const Carrier carrier(dance, rig, track, start);
  retarget::BoneKeys bones;
  const auto move = [&](Standard bone, Vector3f (Carrier::*offset)(std::uint32_t) const, float allowed) {
    BoneMove change = carrier.frames_to_move();
    change.offset = [&](std::uint32_t frame) { return (carrier.*offset)(frame); };
    change.tolerance = allowed;
    bones[bone] = move_bone(dance.keys(bone), change);
  };
  // The two bones err at right angles to each other, so each may use the tolerance over the square root of 2.
  const float each = carrier.moves_groove() ? tolerance / std::numbers::sqrt2_v<float> : tolerance;
  move(center, &Carrier::center_offset, each);
  if (carrier.moves_groove()) {
    move(groove, &Carrier::groove_offset, each);
  }
  for (std::size_t side = 0; side < 2; ++side) {
    if (const auto bone = bone_that_carries_foot(dance, rig, side)) {
      move(*bone, &Carrier::foot_offset, tolerance);
    }
  }
  return bones;
}

}  // namespace sugatami::center
