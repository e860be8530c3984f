#include "retarget/rig.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "skeleton/human.hpp"

namespace sugatami::retarget {
namespace {

using Eigen::Vector3f;
using enum Standard;

constexpr float farthest_bone = 100;  // legs from the origin; anything beyond is a damaged number

/// For each of a model's bones, the standard bone that it is. Of two with one name, MMD moves the first.
std::vector<std::optional<Standard>> roles_in(const model::Model& model) {
  std::vector<std::optional<Standard>> roles(model.bones.size());
  const auto assign = [&](std::size_t bone, Standard role) {
    const bool is_sound = model.bones[bone].position.norm() < farthest_bone * *model.leg_length();
    if (is_sound && !roles[bone] && !std::ranges::contains(roles, std::optional(role))) {
      roles[bone] = role;
    }
  };
  for (std::size_t bone = 0; bone < roles.size(); ++bone) {
    if (const auto role = skeleton::find_standard(model.bones[bone].name)) {
      assign(bone, *role);
    }
  }
  // Whatever its name, the IK that leads an ankle is the leg's.
  for (std::size_t bone = 0; bone < roles.size(); ++bone) {
    const auto& chain = model.bones[bone].ik;
    for (std::size_t side = 0; side < 2; ++side) {
      if (chain && chain->links.size() > 1 && roles[chain->effector] == on_side(left_ankle, side)) {
        assign(bone, on_side(left_leg_ik, side));
      }
    }
  }
  return roles;
}

/// A model's parents may form a loop, so the search is bounded, and takes only a bone that comes earlier.
std::size_t ancestor_of(const model::Model& model, const std::vector<std::optional<Standard>>& roles,
                        std::size_t bone) {
  std::optional<std::size_t> above = model.bones[bone].parent;
  for (std::size_t step = 0; above && step < roles.size(); ++step, above = model.bones[*above].parent) {
    if (roles[*above] && roles[*above] < roles[bone]) {
      return std::to_underlying(*roles[*above]);
    }
  }
  return std::to_underlying(root);
}

}  // namespace

Rig::Rig(float leg_length)
    : joints_(skeleton::standard_skeleton()), leg_length_(leg_length), eye_(leg_length * Vector3f(0.035F, 0.09F, 0)) {
  for (std::size_t i = 0; i < joints_.size(); ++i) {
    joints_[i].rest *= leg_length / static_cast<float>(skeleton::standard_leg_length);
    if (const auto bone = static_cast<Standard>(i); !skeleton::is_semi_standard(bone)) {
      add(bone);
    }
  }
}

Rig::Rig(const model::Model& model, float leg_length) : Rig(leg_length) {
  const skeleton::Skeleton standard = joints_;
  const std::vector<std::optional<Standard>> roles = roles_in(model);
  const float scale = leg_length / *model.leg_length();
  for (std::size_t i = 0; i < joints_.size(); ++i) {
    const auto found = std::ranges::find(roles, std::optional(static_cast<Standard>(i)));
    const auto& [parent, rest] = standard[i];
    names_[i].clear();
    if (found != roles.end()) {
      const auto bone = static_cast<std::size_t>(found - roles.begin());
      names_[i] = model.bones[bone].name;
      fixed_axes_[i] = model.bones[bone].fixed_axis;
      joints_[i].rest = scale * model.bones[bone].position;
      joints_[i].parent = parent.transform([&](std::size_t) { return ancestor_of(model, roles, bone); });
    } else if (parent) {
      joints_[i].rest = joints_[*parent].rest + rest - standard[*parent].rest;
    }
  }
  if (const model::Bone* left_eye = model.find_bone("左目")) {
    if (const Vector3f eye = scale * left_eye->position - rest(head); eye.norm() < leg_length) {
      eye_ = eye;
    }
  }
}

void Rig::add(Standard bone) {
  if (!has(bone)) {
    names_[std::to_underlying(bone)] = skeleton::name_of(bone);
  }
}

Vector3f Rig::twist_axis(Standard twist, Standard from, Standard to) const {
  constexpr float alike = 0.9F;  // a cosine
  const Vector3f line = span(from, to).normalized();
  const Vector3f own =
      fixed_axes_[std::to_underlying(twist)].value_or(has(twist) ? span(twist, to).normalized() : line);
  return std::abs(own.dot(line)) < alike ? line : Vector3f(std::copysign(1.0F, own.dot(line)) * own);
}

std::optional<Standard> Rig::parent(Standard bone) const {
  return joints_[std::to_underlying(bone)].parent.transform([](std::size_t i) { return static_cast<Standard>(i); });
}

Vector3f Rig::from_stage(const Vector3f& point) const {
  return middle(left_leg) + leg_length_ * (point - Vector3f(0, 1 + skeleton::ankle_height, 0));
}

}  // namespace sugatami::retarget
