// A symmetric positive definite system over a series of samples, whose unknowns touch only the next sample's and a few
// shared ones:
//
//     | A   B | |x|   |a|
//     | B^T C | |y| = |c|        A is block tridiagonal.
//
// With A = L L^T and [U u] = L^-1 [B a], the shared unknowns solve (C - U^T U) y = c - U^T u (the Schur complement),
// and then L^T x = u - U y. Time and memory are linear in the number of samples.
#pragma once

#include <Eigen/Core>
#include <optional>

namespace sugatami::math {

class BlockBand {
 public:
  struct Solution {
    Eigen::MatrixXd samples;  ///< x, with a column for each sample.
    Eigen::VectorXd shared;
    Eigen::MatrixXd shared_information;  ///< The Schur complement: the inverse of the shared unknowns' covariance.
  };

  /// A system of zeros.
  BlockBand(Eigen::Index sample_count, Eigen::Index block_size, Eigen::Index shared_count);

  /// A sample's rows. The columns are its own unknowns, the next sample's, the shared ones and the right side.
  /// Among its own, only the upper triangle is read.
  auto rows(Eigen::Index sample) { return rows_.middleRows(sample * block_size_, block_size_); }

  /// The shared unknowns' rows: their own columns, upper triangle, and the right side.
  auto shared_rows() { return corner_.topRows(shared_count_); }

  /// Uses the system up. Gives nothing if it is not positive definite.
  std::optional<Solution> solve();

 private:
  using Rows = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

  Eigen::Index block_size_;
  Eigen::Index shared_count_;
  Rows rows_;
  Rows corner_;
};

}  // namespace sugatami::math
