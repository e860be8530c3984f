#pragma once

#include <Eigen/Core>
#include <cstdint>

namespace sugatami::capture {

/// A dense layer with 8-bit weights. It rounds each frame's inputs to 15 bits, because wasm's SIMD multiplies and adds
/// twice as many of those at once as of floats.
class Layer {
 public:
  /// The weights of each output are multiplied by its scale. There may be 1,024 inputs before a sum can overflow.
  Layer(const Eigen::MatrixX<std::int8_t>& weights, Eigen::VectorXf scales, Eigen::VectorXf bias);

  Eigen::Index outputs() const { return bias_.size(); }

  /// A column for each frame.
  void apply(const Eigen::Ref<const Eigen::MatrixXf>& input, Eigen::MatrixXf& output) const;

 private:
  Eigen::VectorXf scales_;
  Eigen::VectorXf bias_;
  /// A column for each strip of the outputs. For each two inputs in turn, it has each output's two weights.
  Eigen::MatrixX<std::int16_t> strips_;
};

}  // namespace sugatami::capture
