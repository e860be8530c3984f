#include "symmetry/movement.hpp"

#include <algorithm>
#include <cmath>

#include "symmetry/matching.hpp"

namespace sugatami::symmetry {
namespace {

constexpr int grid = Movement::grid;
constexpr float grid_reach = 1.5F;     // radii from the centre to the outer nodes
constexpr float least_radius = 0.05F;  // model units; gives a morph of one vertex some room

/// Shares an offset among the eight nodes around it, so that the field changes smoothly as a vertex shifts.
void spread(Movement& movement, const Eigen::Vector3f& position, const Eigen::Vector3f& offset) {
  constexpr float last_node = grid - 1;
  const Eigen::Array3f unit = ((position - movement.centre) / (grid_reach * movement.radius)).array().max(-1).min(1);
  const Eigen::Array3f place = (unit + 1) / 2 * last_node;
  const Eigen::Array3i below = place.cast<int>().min(grid - 2);
  const Eigen::Array3f above_share = place - below.cast<float>();
  for (int corner = 0; corner < 8; ++corner) {
    const Eigen::Array3i step(corner & 1, corner >> 1 & 1, corner >> 2);
    const Eigen::Array3i node = below + step;
    const float share = (step == 1).select(above_share, 1 - above_share).prod();
    movement.field.col(node.x() + grid * (node.y() + grid * node.z())) += share * offset;
  }
}

}  // namespace

std::optional<Movement> measure_movement(std::span<const model::VertexMove> moves,
                                         std::span<const Eigen::Vector3f> vertices) {
  double total = 0;
  double travel = 0;
  double square = 0;
  Eigen::Vector3d sum = Eigen::Vector3d::Zero();
  for (const auto& [vertex, offset] : moves) {
    const double weight = offset.norm();
    const Eigen::Vector3d position = vertices[vertex].cast<double>();
    total += weight;
    travel += weight * weight;
    sum += weight * position;
    square += weight * position.squaredNorm();
  }
  const double variance = square / total - (sum / total).squaredNorm();
  if (!(variance < 1e12)) {
    return std::nullopt;
  }
  Movement movement{
      .centre = (sum / total).cast<float>(),
      .radius = std::max(least_radius, static_cast<float>(std::sqrt(std::abs(variance)))),
      .travel = static_cast<float>(travel / total),
  };
  for (const auto& [vertex, offset] : moves) {
    spread(movement, vertices[vertex], offset);
  }
  movement.field.normalize();
  return movement;
}

float mirror_difference(const Movement& one, const Movement& other) {
  float shape = 0;
  for (int node = 0; node < one.field.cols(); ++node) {
    const int opposite = node - node % grid + (grid - 1 - node % grid);
    shape += (reflect(one.field.col(node)) - other.field.col(opposite)).squaredNorm();
  }
  const float place = (reflect(one.centre) - other.centre).norm() / std::max(one.radius, other.radius);
  const float extent = std::log(one.radius / other.radius);
  const float travel = std::log(one.travel / other.travel);
  return std::sqrt(shape + place * place + extent * extent + travel * travel);
}

}  // namespace sugatami::symmetry
