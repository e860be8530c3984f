#include "center/solver/band_system.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

namespace sugatami::center {
namespace {

using Eigen::Matrix2f;

// Rounding can use up a pivot where the system is nearly singular; this much of it is always kept.
constexpr float least_pivot_share = 1e-6F;

/// One SIMD register. Eigen has no kernels for WebAssembly, so the inner loops name it themselves.
using Quad = float __attribute__((vector_size(16)));
constexpr int quad_size = 4;

Quad quad_at(const float* first) {
  Quad quad;
  std::memcpy(&quad, first, sizeof quad);
  return quad;
}

void put(float* first, Quad quad) { std::memcpy(first, &quad, sizeof quad); }

/// Two neighbouring columns of a matrix whose columns are `Stride` apart. With three, the sums would not fit the
/// registers.
template <int Rows, Eigen::Index Stride>
struct ColumnPair {
  float* first;

  /// Takes away the `count` columns before these, each times two factors. The factors lie `step` apart.
  void subtract_earlier(int count, const float* factors, int step) const {
    std::array<std::array<Quad, 2>, Rows / quad_size> sums{};
    for (const float* earlier = first - count * Stride; earlier != first; earlier += Stride, factors += step) {
      for (int row = 0; row < Rows; row += quad_size) {
        sums[row / quad_size][0] += factors[0] * quad_at(earlier + row);
        sums[row / quad_size][1] += factors[1] * quad_at(earlier + row);
      }
    }
    for (int row = 0; row < Rows; row += quad_size) {
      put(first + row, quad_at(first + row) - sums[row / quad_size][0]);
      put(first + Stride + row, quad_at(first + Stride + row) - sums[row / quad_size][1]);
    }
  }

  /// Multiplies by the transpose of a lower triangle.
  void scale(const Matrix2f& pivot) const {
    for (int row = 0; row < Rows; row += quad_size) {
      const Quad left = quad_at(first + row);
      put(first + row, pivot(0, 0) * left);
      put(first + Stride + row, pivot(1, 0) * left + pivot(1, 1) * quad_at(first + Stride + row));
    }
  }
};

/// The inverse of a block's Cholesky factor. No pivot falls below its entry in `least`.
Matrix2f inverse_factor(const Matrix2f& block, const Eigen::Vector2f& least) {
  const float first = 1 / std::sqrt(std::max(block(0, 0), least[0]));
  const float below = block(1, 0) * first;
  const float second = 1 / std::sqrt(std::max(block(1, 1) - below * below, least[1]));
  return Matrix2f{{first, 0}, {-below * first * second, second}};
}

}  // namespace

void BandSystem::reset(int vector_count) {
  panels_.resize(vector_count / tile_vectors);
  for (Panel& panel : panels_) {
    panel.setZero();
  }
  pivots_.resize(size() / 2);
  border_.setZero(border_size, lead + size());
  corner_.setZero();
}

// Cholesky's method, a panel at a time.
void BandSystem::factorise() {
  for (int tile = 0; tile < std::ssize(panels_); ++tile) {
    const Eigen::Matrix<float, tile_size, 1> least = least_pivot_share * panels_[tile].diagonal<lead>();
    for (int back = std::min(tile, reach); back >= 0; --back) {
      const Panel& above = panels_[tile - back];
      for (int row = 0; row < tile_size; row += 2) {
        const int column = lead - back * tile_size + row;
        const ColumnPair<tile_size, tile_size> pair{&panels_[tile](0, column)};
        pair.subtract_earlier(column, &above(row, lead + row - column), tile_size);
        Matrix2f& pivot = pivots_[((tile - back) * tile_size + row) / 2];
        if (back == 0) {
          pivot = inverse_factor(above.block<2, 2>(row, column), least.segment<2>(row));
        }
        pair.scale(pivot);
      }
    }
  }
}

template <int Rows>
void BandSystem::substitute_forward() {
  for (int i = 0; i < size(); i += 2) {
    const int row = i % tile_size;
    const ColumnPair<Rows, border_size> pair{&border_(0, lead + i)};
    pair.subtract_earlier(lead + row, &panels_[i / tile_size](row, 0), tile_size);
    pair.scale(pivots_[i / 2]);
  }
}

// What is not yet known of x is 0, so whole tiles can be multiplied.
Eigen::Matrix3Xf BandSystem::substitute_back() const {
  Eigen::Matrix3Xf vectors = Eigen::Matrix3Xf::Zero(3, size() / 3);
  float* const x = vectors.data();
  for (int i = size() - 2; i >= 0; i -= 2) {
    std::array<Quad, 2> sums{};
    for (int tile = std::min(i + lead, size() - 1) / tile_size; tile >= i / tile_size; --tile) {
      const float* column = &panels_[tile](0, lead + i - tile * tile_size);
      const float* known = x + Eigen::Index{tile} * tile_size;
      for (int row = 0; row < tile_size; row += quad_size) {
        sums[0] += quad_at(column + row) * quad_at(known + row);
        sums[1] += quad_at(column + tile_size + row) * quad_at(known + row);
      }
    }
    const auto rest = [&](int k) {
      return border_(0, lead + i + k) - sums[k][0] - sums[k][1] - sums[k][2] - sums[k][3];
    };
    Eigen::Vector2f::Map(x + i) = pivots_[i / 2].transpose() * Eigen::Vector2f(rest(0), rest(1));
  }
  return vectors;
}

Eigen::Matrix3Xf BandSystem::solve(Shared& y) {
  factorise();
  substitute_forward<border_size>();
  for (const auto column : border_.colwise()) {
    const Eigen::Matrix<double, border_size, 1> entries = column.cast<double>();
    for (int i = 0; i < border_size; ++i) {
      corner_.col(i) -= entries[i] * entries;
    }
  }
  // Gauss-Jordan elimination needs no pivoting on a positive definite matrix.
  for (int i = 1; i < border_size; ++i) {
    corner_.row(i) /= double{corner_(i, i)};
    for (int other = 1; other < border_size; ++other) {
      if (other != i) {
        corner_.row(other) -= double{corner_(other, i)} * corner_.row(i);
      }
    }
  }
  y = corner_.col(0).tail<shared_count>().cast<float>();
  for (auto column : border_.colwise()) {
    column[0] -= column.tail<shared_count>().dot(y);
  }
  return substitute_back();
}

Eigen::Matrix3Xf BandSystem::solve_with_y_zero() {
  factorise();
  substitute_forward<quad_size>();
  return substitute_back();
}

}  // namespace sugatami::center
