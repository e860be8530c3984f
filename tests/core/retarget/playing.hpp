// True performances to write, models to write them for, and what the keys then play.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <vector>

#include "capture/performance.hpp"
#include "retarget/animator.hpp"
#include "simulation/motion.hpp"
#include "skeleton/rotation.hpp"
#include "support/bytes.hpp"
#include "text/cp932.hpp"
#include "vmd/splice.hpp"

namespace sugatami::test {

/// What a solver that never errs would find.
inline capture::Performance performance_of(const simulation::Motion& motion) {
  using skeleton::Human;
  capture::Performance performance{.proportions = simulation::proportions_of(motion.front()),
                                   .camera = {.image_size = {1920, 1080}}};
  const skeleton::HumanSkeleton human = skeleton::make_human(performance.proportions);
  for (std::size_t i = 0; i < motion.size(); ++i) {
    capture::Sample& sample = performance.samples.emplace_back();
    sample.pose[0] = {motion[i][0].rotation, motion[i][0].position - human[0].rest};
    for (std::size_t joint = 1; joint < human.size(); ++joint) {
      sample.pose[joint].rotation = motion[i][*human[joint].parent].rotation.conjugate() * motion[i][joint].rotation;
    }
    const auto rests = [&](Human point) {
      const Eigen::Vector3f step = motion[std::min(i + 1, motion.size() - 1)][point].position -
                                   motion[std::max<std::size_t>(i, 1) - 1][point].position;
      return motion[i][point].position.y() < 0.01F && step.norm() < 0.005F;
    };
    for (std::size_t side = 0; side < 2; ++side) {
      sample.contacts[side] = {rests(on_side(Human::left_heel, side)), rests(on_side(Human::left_toe, side))};
    }
  }
  return performance;
}

/// Its bones are in the order of `Standard`. Those that it is `without` have no names.
inline model::Model standard_model(std::initializer_list<skeleton::Standard> without = {}) {
  model::Model model;
  for (const auto& [parent, rest] : skeleton::standard_skeleton()) {
    const auto bone = static_cast<skeleton::Standard>(model.bones.size());
    model.bones.push_back({std::ranges::contains(without, bone) ? "" : name_of(bone), rest, parent});
  }
  return model;
}

/// In the world, before any IK.
inline skeleton::Transform keyed_pose(const retarget::Rig& rig, const retarget::BoneKeys& bones,
                                      skeleton::Standard bone, std::uint32_t frame) {
  const animation::Key key = bones.contains(bone) ? sample(bones.at(bone), frame) : animation::Key{};
  const auto parent = rig.parent(bone);
  return parent ? keyed_pose(rig, bones, *parent, frame) *
                      skeleton::Transform{key.rotation, rig.span(*parent, bone) + key.position}
                : skeleton::Transform{key.rotation, rig.rest(bone) + key.position};
}

inline std::vector<std::string> standard_names() {
  std::vector<std::string> names(skeleton::standard_bone_count);
  for (std::size_t i = 0; i < names.size(); ++i) {
    names[i] = name_of(static_cast<skeleton::Standard>(i));
  }
  return names;
}

/// None if the motion is refused.
inline retarget::BoneKeys bones_in(const std::string& motion) {
  retarget::BoneKeys bones;
  const vmd::Extract found = vmd::extract(MemorySource(motion), standard_names()).value_or(vmd::Extract{});
  for (std::size_t i = 0; i < found.bones.size(); ++i) {
    if (!found.bones[i].keys.empty()) {
      bones[static_cast<skeleton::Standard>(i)] = found.bones[i].keys;
    }
  }
  return bones;
}

inline std::string motion_of(const retarget::BoneKeys& bones) {
  std::vector<animation::Track> tracks;
  for (const auto& [bone, keys] : bones) {
    tracks.push_back({name_of(bone), keys});
  }
  const std::string blank = vmd::empty_motion("");
  StringSink sink;
  vmd::splice(MemorySource(blank), *vmd::extract(MemorySource(blank), standard_names()), tracks, sink);
  return sink.bytes();
}

}  // namespace sugatami::test
