// A model's body as MMD poses it, with inheritance and leg IK: its standard bones, and all that move them.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "model/model.hpp"
#include "skeleton/skeleton.hpp"
#include "skeleton/standard.hpp"

namespace sugatami::model {

/// The standard skeleton, with its leg IK.
Model standard_model();

class Figure {
 public:
  /// A transform for each joint.
  using Pose = std::vector<skeleton::Transform>;
  /// Whether each side's leg IK is on.
  using LegIk = std::array<bool, 2>;

  explicit Figure(const Model& model);

  std::size_t size() const { return joints_.size(); }
  const skeleton::Joint& joint(std::size_t index) const { return joints_[index]; }
  /// A joint's index in the model.
  std::size_t bone_of(std::size_t joint) const { return bones_[joint]; }
  /// Of the fingers, only the middle ones are here.
  std::optional<std::size_t> find(skeleton::Standard bone) const { return standard_[std::to_underlying(bone)]; }

  bool has_leg(std::size_t side) const;
  bool has_leg_ik(std::size_t side) const { return has_leg_ik_[side]; }

  /// From keys to the world. The ankles do not turn toward the toe IK.
  Pose place(Pose pose, LegIk ik = {}) const;

  /// Changes one joint of a pose, so that it is at `wanted` in the world.
  void pin(Pose& pose, std::size_t joint, const skeleton::Transform& wanted) const;

  /// Turns a leg so that its ankle is at `target`, and the foot points as it did. `world` is the pose placed.
  void reach(Pose& pose, const Pose& world, std::size_t side, const Eigen::Vector3f& target) const;

 private:
  std::optional<std::size_t> add(const Model& model, std::size_t bone, std::vector<std::size_t>& path);

  skeleton::Skeleton joints_;
  std::vector<std::size_t> bones_;
  std::vector<std::optional<Inheritance>> inherits_;  ///< From an earlier joint.
  std::array<std::optional<std::size_t>, skeleton::standard_bone_count> standard_{};
  LegIk has_leg_ik_{};
};

}  // namespace sugatami::model
