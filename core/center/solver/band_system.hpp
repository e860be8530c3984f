// A symmetric positive definite system whose unknowns each touch only their near neighbours, plus a few shared
// unknowns that touch them all:
//
//     | A   B | |x|   |a|
//     | B^T C | |y| = |c|        A is banded.
//
// With A = L L^T and [u U] = L^-1 [a B], the shared unknowns solve (C - U^T U) y = c - U^T u (the Schur complement),
// and then L^T x = u - U y. Time and memory are linear in the length of x.
//
// x is a list of 3-vectors, four to a tile, so that a column of a tile fills three SIMD registers exactly.
#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <vector>

namespace sugatami::center {

class BandSystem {
 public:
  static constexpr int tile_vectors = 4;
  static constexpr int reach = 4;  ///< A is 0 between vectors whose tiles are further apart than this.
  static constexpr int shared_count = 15;
  using Shared = Eigen::Matrix<float, shared_count, 1>;

  /// Makes a system of zeros for so many vectors, which must fill whole tiles.
  void reset(int vector_count);

  /// The 3 x 3 block of A between two vectors. Only the lower triangle is kept: row >= column.
  auto block(std::size_t row, std::size_t column) {
    const std::size_t tile = row / tile_vectors;
    const auto in_tile = static_cast<Eigen::Index>(row % tile_vectors);
    const auto in_panel = static_cast<Eigen::Index>(column + (reach - tile) * tile_vectors);
    return panels_[tile].block<3, 3>(3 * in_tile, 3 * in_panel);
  }
  auto right_side(int vector) { return border_.block<1, 3>(0, lead + 3 * vector); }
  auto border(int vector, int shared) { return border_.block<1, 3>(1 + shared, lead + 3 * vector); }
  double& corner(int row, int column) { return corner_(1 + row, 1 + column); }
  double& shared_right_side(int row) { return corner_(1 + row, 0); }

  /// Each returns x, and uses the system up.
  Eigen::Matrix3Xf solve(Shared& y);
  Eigen::Matrix3Xf solve_with_y_zero();

 private:
  static constexpr int tile_size = 3 * tile_vectors;
  static constexpr int lead = reach * tile_size;  ///< The columns of a panel that lie before its diagonal tile.
  static constexpr int border_size = 1 + shared_count;

  /// A tile's rows of A, and later of L, as far as the diagonal tile.
  using Panel = Eigen::Matrix<float, tile_size, lead + tile_size>;

  int size() const { return static_cast<int>(panels_.size()) * tile_size; }
  void factorise();
  template <int Rows>
  void substitute_forward();
  Eigen::Matrix3Xf substitute_back() const;

  std::vector<Panel> panels_;
  std::vector<Eigen::Matrix2f> pivots_;  ///< The inverses of the 2 x 2 blocks along the diagonal of L.
  /// [a B]^T, after `lead` columns of zeros, which spare the first tiles a special case.
  Eigen::Matrix<float, border_size, Eigen::Dynamic> border_;
  Eigen::Matrix<double, border_size, border_size> corner_;  ///< [c C], under a spare row.
};

}  // namespace sugatami::center
