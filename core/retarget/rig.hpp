// The standard bones of the model that will play a motion.
#pragma once

#include <Eigen/Core>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>

#include "model/model.hpp"
#include "skeleton/skeleton.hpp"
#include "skeleton/standard.hpp"

namespace sugatami::retarget {

using skeleton::Standard;

/// Lengths are in model units.
class Rig {
 public:
  /// A standard model, with only the bones that every such model has.
  explicit Rig(float leg_length);

  /// The model's own bones, scaled to that leg length. The model must have a `leg_length()`.
  Rig(const model::Model& model, float leg_length);

  /// Gives the rig a bone under its standard name, unless it has it.
  void add(Standard bone);

  void remove(Standard bone) { names_[std::to_underlying(bone)].clear(); }

  bool has(Standard bone) const { return !name(bone).empty(); }

  /// CP932, as the model spells it.
  const std::string& name(Standard bone) const { return names_[std::to_underlying(bone)]; }

  /// A bone that the model lacks lies where a standard model's would.
  const Eigen::Vector3f& rest(Standard bone) const { return joints_[std::to_underlying(bone)].rest; }
  Eigen::Vector3f span(Standard from, Standard to) const { return rest(to) - rest(from); }

  /// Midway between a left bone and its twin, at rest.
  Eigen::Vector3f middle(Standard left) const { return (rest(left) + rest(on_side(left, 1))) / 2; }

  /// The unit axis of a twist bone that lies between two joints: its own, or else the line from one to the other.
  Eigen::Vector3f twist_axis(Standard twist, Standard from, Standard to) const;

  /// The nearest standard bone above this one.
  std::optional<Standard> parent(Standard bone) const;

  float leg_length() const { return leg_length_; }

  /// Of the left eye from 頭, which tells the size of the head.
  const Eigen::Vector3f& eye() const { return eye_; }

  /// A point of the stage in the model's space, such that a dancer who stands straight has the model's hips.
  Eigen::Vector3f from_stage(const Eigen::Vector3f& point) const;

 private:
  skeleton::Skeleton joints_;
  std::array<std::string, skeleton::standard_bone_count> names_;
  std::array<std::optional<Eigen::Vector3f>, skeleton::standard_bone_count> fixed_axes_;
  float leg_length_;
  Eigen::Vector3f eye_;
};

}  // namespace sugatami::retarget
