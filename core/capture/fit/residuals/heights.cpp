#include "capture/fit/residual.hpp"

namespace sugatami::capture {

void add_heights(const Kinematics& frame, const Observation& seen, const Weights& weights, Terms& terms) {
  for (std::size_t h = 0; h < raised_joints.size(); ++h) {
    const auto& [estimated, sigma] = seen.estimate.heights[h];
    Linearised residual = frame.height(raised_joints[h]);
    residual.value.x() -= estimated[0];
    terms.push_back(tolerated(residual, sigma, weights.height));
  }
}

}  // namespace sugatami::capture
