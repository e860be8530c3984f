#include "math/block_band.hpp"

#include <algorithm>
#include <cmath>

namespace sugatami::math {
namespace {

using Eigen::Index;

/// row[i] -= sum over k of source[k][column] * source[k][first + i], for the first `count` rows of `source`.
/// Eigen's blocked products spend longer packing matrices of this size than multiplying them.
void subtract_products(double* __restrict row, Index length, const double* source, Index stride, Index count,
                       Index column, Index first) {
  Index k = 0;
  for (; k + 4 <= count; k += 4) {
    const double* a = source + k * stride;
    const double* b = a + stride;
    const double* c = b + stride;
    const double* d = c + stride;
    const Eigen::Vector4d factors(a[column], b[column], c[column], d[column]);
    for (Index i = 0, j = first; i < length; ++i, ++j) {
      row[i] -= (factors[0] * a[j] + factors[1] * b[j]) + (factors[2] * c[j] + factors[3] * d[j]);
    }
  }
  for (; k < count; ++k) {
    const double* a = source + k * stride;
    for (Index i = 0; i < length; ++i) {
      row[i] -= a[column] * a[first + i];
    }
  }
}

/// Turns [A R] into [L^T, L^-1 R] in place.
bool eliminate(double* rows, Index size, Index width) {
  for (Index r = 0; r < size; ++r) {
    Eigen::Map<Eigen::VectorXd> row(rows + r * width + r, width - r);
    subtract_products(row.data(), row.size(), rows, width, r, r, r);
    if (!(row[0] > 0)) {
      return false;
    }
    row *= 1 / std::sqrt(row[0]);
  }
  return true;
}

/// Solves L^T x = right, in place.
void substitute_back(const double* rows, Index width, Eigen::Ref<Eigen::VectorXd> right) {
  for (Index r = right.size(); r-- > 0;) {
    const Eigen::Map<const Eigen::VectorXd> row(rows + r * width + r, right.size() - r);
    right[r] = (right[r] - row.tail(row.size() - 1).dot(right.tail(row.size() - 1))) / row[0];
  }
}

}  // namespace

BlockBand::BlockBand(Index sample_count, Index block_size, Index shared_count)
    : block_size_(block_size),
      shared_count_(shared_count),
      rows_(Rows::Zero(sample_count * block_size, 2 * block_size + shared_count + 1)),
      corner_(Rows::Zero(shared_count, shared_count + 1)) {}

std::optional<BlockBand::Solution> BlockBand::solve() {
  const Index size = block_size_;
  const Index width = rows_.cols();
  const Index count = rows_.rows() / size;
  for (Index sample = 0; sample < count; ++sample) {
    double* own = rows(sample).data();
    if (!eliminate(own, size, width)) {
      return std::nullopt;
    }
    for (Index r = 0; r < size && sample + 1 < count; ++r) {
      double* next = own + (size + r) * width;
      subtract_products(next + r, size - r, own, width, size, size + r, size + r);
      subtract_products(next + 2 * size, shared_count_ + 1, own, width, size, size + r, 2 * size);
    }
    for (Index r = 0; r < shared_count_; ++r) {
      subtract_products(&corner_(r, r), shared_count_ + 1 - r, own, width, size, 2 * size + r, 2 * size + r);
    }
  }
  Solution solution{.samples = Eigen::MatrixXd(size, count),
                    .shared = {},
                    .shared_information = corner_.leftCols(shared_count_).selfadjointView<Eigen::Upper>()};
  if (!eliminate(corner_.data(), shared_count_, shared_count_ + 1)) {
    return std::nullopt;
  }
  solution.shared = corner_.col(shared_count_);
  substitute_back(corner_.data(), shared_count_ + 1, solution.shared);
  Eigen::VectorXd after = Eigen::VectorXd::Zero(size + shared_count_);
  after.tail(shared_count_) = solution.shared;
  for (Index sample = count; sample-- > 0;) {
    for (Index r = 0; r < size; ++r) {
      const auto row = rows_.row(sample * size + r);
      solution.samples(r, sample) = row[width - 1] - row.segment(size, after.size()).dot(after);
    }
    substitute_back(rows(sample).data(), width, solution.samples.col(sample));
    after.head(size) = solution.samples.col(sample);
  }
  return solution;
}

}  // namespace sugatami::math
