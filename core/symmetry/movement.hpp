// Sums up how a morph moves the mesh, so that two morphs can be compared without matching their vertices: the two
// sides of a real mesh seldom have quite the same ones.
#pragma once

#include <Eigen/Core>
#include <optional>
#include <span>

#include "model/model.hpp"

namespace sugatami::symmetry {

struct Movement {
  static constexpr int grid = 4;

  Eigen::Vector3f centre = Eigen::Vector3f::Zero();  ///< Of the moved vertices, weighted by how far they move.
  float radius = 0;                                  ///< Their root-mean-square distance from the centre.
  float travel = 0;                                  ///< How far they typically move.
  /// The offsets spread over a coarse grid about the centre, x running fastest; of unit length.
  Eigen::Matrix<float, 3, grid * grid * grid> field = decltype(field)::Zero();
};

/// Nothing if no vertex moves.
std::optional<Movement> measure_movement(std::span<const model::VertexMove> moves,
                                         std::span<const Eigen::Vector3f> vertices);

/// 0 if `other` is exactly the reflection of `one`; 1 or more if they have nothing in common.
float mirror_difference(const Movement& one, const Movement& other);

}  // namespace sugatami::symmetry
