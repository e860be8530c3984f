#pragma once

#include <Eigen/Core>

namespace sugatami::capture {

/// A dense layer. Its weights are laid out once in the order in which they are multiplied, which in wasm is half as
/// fast again as Eigen's general product.
class Layer {
 public:
  Layer(const Eigen::MatrixXf& weights, const Eigen::VectorXf& bias);

  Eigen::Index outputs() const { return outputs_; }

  /// A column for each frame.
  void apply(const Eigen::Ref<const Eigen::MatrixXf>& input, Eigen::MatrixXf& output) const;

 private:
  static constexpr int strip_rows = 16;  // for two frames, their sums fill half of the SIMD registers

  Eigen::Index outputs_;
  /// For each strip of the outputs in turn: its bias, then its weights for each input.
  Eigen::Matrix<float, strip_rows, Eigen::Dynamic> strips_;
};

}  // namespace sugatami::capture
