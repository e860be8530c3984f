#include "center/solver/band_system.hpp"

#include <algorithm>
#include <cmath>

namespace sugatami::center {
namespace {

// Rounding can use up a pivot where the system is nearly singular; this much of it is always kept.
constexpr float least_pivot_share = 1e-6F;

}  // namespace

void BandSystem::reset(int size) {
  columns_.assign(size + bandwidth, {});
  corner_.setZero();
}

// Left-looking Cholesky. Each set of lanes stays in registers while the earlier columns are taken from it.
void BandSystem::factorise() {
  for (std::size_t j = bandwidth; j < columns_.size(); ++j) {
    Column& column = columns_[j];
    const float least_pivot = least_pivot_share * column.band[0];
    for (int row = 0; row < bandwidth; row += lanes) {
      Lanes sum = column.band.segment<lanes>(row);
      for (int back = 1; back < bandwidth - row; ++back) {
        const auto& earlier = columns_[j - back].band;
        sum -= earlier[back] * earlier.segment<lanes>(back + row);
      }
      column.band.segment<lanes>(row) = sum;
    }
    Lanes border = column.border;
    for (int back = 1; back < bandwidth; ++back) {
      border -= columns_[j - back].band[back] * columns_[j - back].border;
    }
    column.band[0] = std::max(column.band[0], least_pivot);
    const float scale = 1 / std::sqrt(column.band[0]);
    column.band *= scale;
    column.border = scale * border;
  }
}

Eigen::VectorXf BandSystem::substitute_back(const Shared& y) const {
  const auto size = static_cast<int>(columns_.size()) - bandwidth;
  Lanes mix;
  mix << -y, 1;
  Eigen::VectorXf x = Eigen::VectorXf::Zero(size + bandwidth);
  for (int j = size - 1; j >= 0; --j) {
    const Column& column = columns_[j + bandwidth];
    const float known = column.band.segment<bandwidth - 1>(1).dot(x.segment<bandwidth - 1>(j + 1));
    x[j] = (column.border.dot(mix) - known) / column.band[0];
  }
  return x.head(size);
}

Eigen::VectorXf BandSystem::solve(Shared& y) {
  factorise();
  for (const Column& column : columns_) {
    const Eigen::Matrix<double, lanes, 1> row = column.border.cast<double>();
    for (int i = 0; i < lanes; ++i) {
      corner_.col(i) -= row[i] * row;
    }
  }
  // Gauss-Jordan elimination needs no pivoting on a positive definite matrix.
  for (int i = 0; i < shared_count; ++i) {
    corner_.row(i) /= double{corner_(i, i)};
    for (int other = 0; other < shared_count; ++other) {
      if (other != i) {
        corner_.row(other) -= double{corner_(other, i)} * corner_.row(i);
      }
    }
  }
  y = corner_.col(shared_count).head<shared_count>().cast<float>();
  return substitute_back(y);
}

Eigen::VectorXf BandSystem::solve_with_y_zero() {
  factorise();
  return substitute_back(Shared::Zero());
}

}  // namespace sugatami::center
