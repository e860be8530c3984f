#pragma once

#include <cmath>

namespace sugatami::math {

/// Cauchy's loss: the square near 0, and ever flatter beyond `width` sigmas, so that a residual which is plainly wrong
/// lets go.
struct CauchyLoss {
  float width = 1;

  float cost(float squared) const { return width * width * std::log(1 + squared / (width * width)); }

  /// The cost's derivative by the square, which weighs the residual in a Gauss-Newton step.
  float weight(float squared) const { return 1 / (1 + squared / (width * width)); }
};

}  // namespace sugatami::math
