// A symmetric positive definite system whose unknowns each touch only their near neighbours, plus a few shared
// unknowns that touch them all:
//
//     | A   B | |x|   |a|
//     | B^T C | |y| = |c|        A is banded.
//
// With A = L L^T and [U u] = L^-1 [B a], the shared unknowns solve (C - U^T U) y = c - U^T u (the Schur complement),
// and then L^T x = u - U y. Time and memory are linear in the length of x.
#pragma once

#include <Eigen/Core>
#include <vector>

namespace sugatami::center {

class BandSystem {
 public:
  static constexpr int bandwidth = 57;  ///< A(i, j) is 0 where i - j reaches this.
  static constexpr int shared_count = 15;
  using Shared = Eigen::Matrix<float, shared_count, 1>;

  /// Makes a system of zeros.
  void reset(int size);

  /// A(row, column), followed in memory by the rows below. Only the lower triangle is kept: row >= column.
  float* band(int row, int column) { return &columns_[column + bandwidth].band[row - column]; }
  float& border(int row, int shared) { return columns_[row + bandwidth].border[shared]; }
  float& right_side(int row) { return border(row, shared_count); }
  double& corner(int row, int column) { return corner_(row, column); }
  double& shared_right_side(int row) { return corner_(row, shared_count); }

  /// Each returns x, and uses the system up.
  Eigen::VectorXf solve(Shared& y);
  Eigen::VectorXf solve_with_y_zero();

 private:
  static constexpr int lanes = shared_count + 1;
  using Lanes = Eigen::Matrix<float, lanes, 1>;

  struct Column {
    /// From the diagonal down, then zeros, so that a whole set of lanes can be read from anywhere in the band.
    Eigen::Matrix<float, bandwidth + lanes - 1, 1> band = decltype(band)::Zero();
    Lanes border = Lanes::Zero();  ///< A row of [B a].
  };

  void factorise();
  Eigen::VectorXf substitute_back(const Shared& y) const;

  std::vector<Column> columns_;  ///< After `bandwidth` columns of zeros, which spare the first ones a special case.
  Eigen::Matrix<double, lanes, lanes> corner_;  ///< [C c], and a spare row.
};

}  // namespace sugatami::center
