#include "center/solver/band_system.hpp"

#include <catch2/catch_test_macros.hpp>

namespace sugatami::center {

TEST_CASE("a bordered band system gives back the unknowns that made its right side", "[solver]") {
  constexpr int size = 150;
  constexpr int all = size + BandSystem::shared_count;
  Eigen::MatrixXf matrix = Eigen::MatrixXf::Zero(all, all);
  for (int column = 0; column < all; ++column) {
    for (int row = column; row < all; ++row) {
      if (row >= size || row - column < BandSystem::bandwidth) {
        matrix(row, column) = row == column ? 60 : std::sin(static_cast<float>(row * column));
      }
    }
  }
  matrix = Eigen::MatrixXf(matrix.selfadjointView<Eigen::Lower>());
  const Eigen::VectorXf unknowns = Eigen::VectorXf::LinSpaced(all, -1, 2);
  const Eigen::VectorXf right_side = matrix.lazyProduct(unknowns);

  BandSystem system;
  system.reset(size);
  for (int i = 0; i < size; ++i) {
    system.right_side(i) = right_side[i];
    for (int row = i; row < std::min(size, i + BandSystem::bandwidth); ++row) {
      *system.band(row, i) = matrix(row, i);
    }
  }
  for (int k = 0; k < BandSystem::shared_count; ++k) {
    system.shared_right_side(k) = right_side[size + k];
    for (int i = 0; i < all; ++i) {
      if (i < size) {
        system.border(i, k) = matrix(i, size + k);
      } else {
        system.corner(i - size, k) = matrix(i, size + k);
      }
    }
  }
  BandSystem::Shared shared;
  CHECK(system.solve(shared).isApprox(unknowns.head(size), 1e-4F));
  CHECK(shared.isApprox(unknowns.tail(BandSystem::shared_count), 1e-4F));
}

}  // namespace sugatami::center
