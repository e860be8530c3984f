#include "math/block_band.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

namespace sugatami::math {

using Eigen::Index;
using Eigen::MatrixXd;

TEST_CASE("a bordered block band gives back the unknowns that made its right side", "[math]") {
  constexpr Index count = 5;
  const Index size = GENERATE(1, 3, 9);
  const Index shared = GENERATE(0, 2);
  const Index own = count * size;
  MatrixXd jacobian = MatrixXd::Zero(2 * own + shared, own + shared);
  jacobian.rightCols(shared).setRandom();
  for (Index sample = 0; sample < count; ++sample) {
    jacobian.block(2 * sample * size, sample * size, 2 * size, sample + 1 < count ? 2 * size : size).setRandom();
  }
  const MatrixXd dense = jacobian.transpose().lazyProduct(jacobian) + MatrixXd::Identity(own + shared, own + shared);
  const Eigen::VectorXd unknowns = Eigen::VectorXd::Random(own + shared);
  const Eigen::VectorXd right = dense.lazyProduct(unknowns);

  BlockBand system(count, size, shared);
  for (Index sample = 0; sample < count; ++sample) {
    const Index width = sample + 1 < count ? 2 * size : size;
    system.rows(sample).leftCols(width) = dense.block(sample * size, sample * size, size, width);
    system.rows(sample).middleCols(2 * size, shared) = dense.block(sample * size, own, size, shared);
    system.rows(sample).rightCols(1) = right.segment(sample * size, size);
  }
  system.shared_rows().leftCols(shared) = dense.bottomRightCorner(shared, shared);
  system.shared_rows().rightCols(1) = right.tail(shared);

  const auto solution = system.solve();
  REQUIRE(solution);
  CHECK(solution->samples.reshaped().isApprox(unknowns.head(own)));
  CHECK(solution->shared.isApprox(unknowns.tail(shared)));
}

TEST_CASE("a system that is not positive definite has no solution", "[math]") {
  BlockBand system(2, 2, 1);
  if (GENERATE(false, true)) {
    system.rows(0).diagonal().setOnes();
    system.rows(1).diagonal().setOnes();
  }
  CHECK_FALSE(system.solve());
}

}  // namespace sugatami::math
