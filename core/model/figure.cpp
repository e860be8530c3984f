#include "model/figure.hpp"

#include <algorithm>

#include "skeleton/rotation.hpp"
#include "skeleton/two_bone_ik.hpp"

namespace sugatami::model {
namespace {

using enum skeleton::Standard;
using skeleton::on_side;
using skeleton::Transform;

/// Real bodies have about 60. A model whose bones all move one another must not make every frame slow.
constexpr std::size_t most_joints = 256;

}  // namespace

Model standard_model() {
  Model model;
  for (const auto& [parent, rest] : skeleton::standard_skeleton()) {
    model.bones.push_back({skeleton::name_of(static_cast<skeleton::Standard>(model.bones.size())), rest, parent});
  }
  for (const std::size_t side : {0, 1}) {
    const auto index = [&](skeleton::Standard left) -> std::size_t { return std::to_underlying(on_side(left, side)); };
    model.bones[index(left_leg_ik)].ik = {index(left_ankle), {{index(left_knee), true}, {index(left_leg)}}};
  }
  return model;
}

Figure::Figure(const Model& model) {
  std::vector<std::size_t> path;
  for (std::size_t bone = 0; bone < model.bones.size(); ++bone) {
    const auto standard = skeleton::find_standard(model.bones[bone].name);
    if (standard && !find(*standard) &&
        (*standard <= right_toe_ik || *standard == left_middle3 || *standard == right_middle3)) {
      standard_[std::to_underlying(*standard)] = add(model, bone, path);
    }
  }
  for (const std::size_t side : {0, 1}) {
    const auto goal = find(on_side(left_leg_ik, side));
    has_leg_ik_[side] = goal && model.bones[bones_[*goal]].ik && has_leg(side);
  }
}

/// After its parent and its source. `path` holds the bones that wait for it, so that a loop is cut.
std::optional<std::size_t> Figure::add(const Model& model, std::size_t bone, std::vector<std::size_t>& path) {
  if (const auto known = std::ranges::find(bones_, bone); known != bones_.end()) {
    return known - bones_.begin();
  }
  if (std::ranges::contains(path, bone) || bones_.size() + path.size() >= most_joints) {
    return std::nullopt;
  }
  path.push_back(bone);
  const Bone& own = model.bones[bone];
  const auto parent = own.parent ? add(model, *own.parent, path) : std::nullopt;
  const auto source = own.inherits ? add(model, own.inherits->source, path) : std::nullopt;
  path.pop_back();
  joints_.push_back({parent, own.position});
  bones_.push_back(bone);
  inherits_.push_back(source ? own.inherits : std::nullopt);
  if (source) {
    inherits_.back()->source = *source;
  }
  return joints_.size() - 1;
}

bool Figure::has_leg(std::size_t side) const {
  return find(on_side(left_leg, side)) && find(on_side(left_knee, side)) && find(on_side(left_ankle, side));
}

Figure::Pose Figure::place(Pose pose, LegIk ik) const {
  for (std::size_t joint = 0; joint < size(); ++joint) {
    if (const auto& inherits = inherits_[joint]) {
      const Transform& source = pose[inherits->source];
      if (inherits->rotation) {
        const Eigen::AngleAxisf turn(source.rotation);
        pose[joint].rotation *= skeleton::about(turn.axis(), inherits->ratio * turn.angle());
      }
      if (inherits->translation) {
        pose[joint].position += inherits->ratio * source.position;
      }
    }
  }
  Pose world(size());
  skeleton::forward_kinematics(joints_, pose, world);
  bool solved = false;
  for (const std::size_t side : {0, 1}) {
    if (ik[side] && has_leg_ik(side)) {
      reach(pose, world, side, world[*find(on_side(left_leg_ik, side))].position);
      solved = true;
    }
  }
  if (solved) {
    skeleton::forward_kinematics(joints_, pose, world);
  }
  return world;
}

void Figure::pin(Pose& pose, std::size_t joint, const Transform& wanted) const {
  const Transform placed = place(pose)[joint];
  const Eigen::Quaternionf to_parent = pose[joint].rotation * placed.rotation.conjugate();
  pose[joint] = {(to_parent * wanted.rotation).normalized(),
                 pose[joint].position + to_parent * (wanted.position - placed.position)};
}

void Figure::reach(Pose& pose, const Pose& world, std::size_t side, const Eigen::Vector3f& target) const {
  const std::size_t hip = *find(on_side(left_leg, side));
  const std::size_t knee = *find(on_side(left_knee, side));
  const std::size_t ankle = *find(on_side(left_ankle, side));
  const skeleton::Limb leg{.upper = joints_[knee].rest - joints_[hip].rest,
                           .lower = pose[knee].rotation * (joints_[ankle].rest - joints_[knee].rest),
                           .hinge = -Eigen::Vector3f::UnitX()};
  const auto [thigh, bend] = leg.reach(world[hip].rotation, target - world[hip].position);
  pose[hip].rotation = (pose[hip].rotation * world[hip].rotation.conjugate() * thigh).normalized();
  pose[knee].rotation = (skeleton::about(leg.hinge, bend) * pose[knee].rotation).normalized();
  pose[ankle].rotation = ((thigh * pose[knee].rotation).conjugate() * world[ankle].rotation).normalized();
}

}  // namespace sugatami::model
