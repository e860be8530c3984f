#include "capture/network/layer.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

namespace sugatami::capture {
namespace {

TEST_CASE("a layer gives the plain product, whether or not its outputs and frames fill its tiles") {
  const Eigen::Index outputs = GENERATE(1, 16, 37);
  const Eigen::Index frames = GENERATE(1, 4, 7);
  const Eigen::MatrixXf weights = Eigen::MatrixXf::Random(outputs, 5);
  const Eigen::VectorXf bias = Eigen::VectorXf::Random(outputs);
  const Eigen::MatrixXf input = Eigen::MatrixXf::Random(5, frames);
  Eigen::MatrixXf output;
  Layer(weights, bias).apply(input, output);
  CHECK(output.isApprox((weights * input).colwise() + bias));
}

}  // namespace
}  // namespace sugatami::capture
