#include "center/solver/band_system.hpp"

#include <catch2/catch_test_macros.hpp>

namespace sugatami::center {

namespace {

constexpr int vector_count = 12 * BandSystem::tile_vectors;
constexpr int size = 3 * vector_count;
constexpr int all = size + BandSystem::shared_count;
constexpr float precision = 1e-4F;

bool within_reach(int row, int column) {
  return row / BandSystem::tile_vectors - column / BandSystem::tile_vectors <= BandSystem::reach;
}

/// The band and the border are full, and the diagonal outweighs them.
Eigen::MatrixXf bordered_band() {
  Eigen::MatrixXf matrix = Eigen::MatrixXf::Zero(all, all);
  for (int column = 0; column < all; ++column) {
    for (int row = column; row < all; ++row) {
      if (row >= size || within_reach(row / 3, column / 3)) {
        matrix(row, column) = row == column ? 60 : std::sin(static_cast<float>(row * column));
      }
    }
  }
  return matrix.selfadjointView<Eigen::Lower>();
}

BandSystem system_solved_by(const Eigen::VectorXf& unknowns) {
  const Eigen::MatrixXf matrix = bordered_band();
  const Eigen::VectorXf right_side = matrix.lazyProduct(unknowns);
  BandSystem system;
  system.reset(vector_count);
  for (int vector = 0; vector < vector_count; ++vector) {
    const Eigen::Index row = Eigen::Index{3} * vector;
    system.right_side(vector) = right_side.segment<3>(row);
    for (int other = vector; other >= 0 && within_reach(vector, other); --other) {
      system.block(vector, other) = matrix.block<3, 3>(row, Eigen::Index{3} * other);
    }
    for (int k = 0; k < BandSystem::shared_count; ++k) {
      system.border(vector, k) = matrix.block<1, 3>(size + k, row);
    }
  }
  for (int k = 0; k < BandSystem::shared_count; ++k) {
    system.shared_right_side(k) = right_side[size + k];
    for (int other = 0; other < BandSystem::shared_count; ++other) {
      system.corner(other, k) = matrix(size + other, size + k);
    }
  }
  return system;
}

}  // namespace

TEST_CASE("a bordered band system gives back the unknowns that made its right side", "[solver]") {
  const Eigen::VectorXf unknowns = Eigen::VectorXf::LinSpaced(all, -1, 2);
  BandSystem::Shared shared;
  CHECK(system_solved_by(unknowns).solve(shared).reshaped().isApprox(unknowns.head(size), precision));
  CHECK(shared.isApprox(unknowns.tail(BandSystem::shared_count), precision));
}

TEST_CASE("the band can be solved with its shared unknowns held at zero", "[solver]") {
  Eigen::VectorXf unknowns = Eigen::VectorXf::LinSpaced(all, -1, 2);
  unknowns.tail(BandSystem::shared_count).setZero();
  CHECK(system_solved_by(unknowns).solve_with_y_zero().reshaped().isApprox(unknowns.head(size), precision));
}

}  // namespace sugatami::center
