#include "capture/network/layer.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

namespace sugatami::capture {
namespace {

TEST_CASE("a layer gives the plain product, whether or not its inputs, outputs and frames fill its tiles") {
  const Eigen::Index outputs = GENERATE(1, 16, 37);
  const Eigen::Index frames = GENERATE(1, 4, 7);
  const Eigen::Index inputs = GENERATE(5, 8);
  const Eigen::MatrixX<std::int8_t> weights = (127 * Eigen::MatrixXf::Random(outputs, inputs)).cast<std::int8_t>();
  const Eigen::VectorXf scales = Eigen::VectorXf::Random(outputs) / 127;
  const Eigen::VectorXf bias = Eigen::VectorXf::Random(outputs);
  Eigen::MatrixXf input = Eigen::MatrixXf::Random(inputs, frames);
  input.col(frames / 2).setZero();
  Eigen::MatrixXf output;
  Layer(weights, scales, bias).apply(input, output);
  const Eigen::MatrixXf expected = (scales.asDiagonal() * weights.cast<float>() * input).colwise() + bias;
  CHECK((output - expected).cwiseAbs().maxCoeff() < 1e-3F);
}

}  // namespace
}  // namespace sugatami::capture
