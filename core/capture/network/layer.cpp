#include "capture/network/layer.hpp"

#include <algorithm>

namespace sugatami::capture {

using Eigen::Index;

Layer::Layer(const Eigen::MatrixXf& weights, const Eigen::VectorXf& bias) : outputs_(bias.size()) {
  const Index width = 1 + weights.cols();
  strips_.setZero(strip_rows, width * ((outputs_ + strip_rows - 1) / strip_rows));
  for (Index row = 0; row < outputs_; ++row) {
    strips_.row(row % strip_rows).segment(row / strip_rows * width, width) << bias[row], weights.row(row);
  }
}

void Layer::apply(const Eigen::Ref<const Eigen::MatrixXf>& input, Eigen::MatrixXf& output) const {
  using Strip = Eigen::Matrix<float, strip_rows, 1>;
  const Index inputs = input.rows();
  output.resize(outputs_, input.cols());
  for (Index row = 0; row < outputs_; row += strip_rows) {
    const Index first = row / strip_rows * (1 + inputs);
    const Index rows = std::min<Index>(strip_rows, outputs_ - row);
    for (Index frame = 0; frame < input.cols(); frame += 2) {
      const Index next = std::min(frame + 1, input.cols() - 1);
      const float* own = input.col(frame).data();
      const float* other = input.col(next).data();
      Strip own_sum = strips_.col(first);
      Strip other_sum = own_sum;
      const float* weights = &strips_(0, first + 1);
      for (Index k = 0; k < inputs; ++k, weights += strip_rows) {
        const Strip column = Strip::Map(weights);
        own_sum += own[k] * column;
        other_sum += other[k] * column;
      }
      output.col(frame).segment(row, rows) = own_sum.head(rows);
      output.col(next).segment(row, rows) = other_sum.head(rows);
    }
  }
}

}  // namespace sugatami::capture
