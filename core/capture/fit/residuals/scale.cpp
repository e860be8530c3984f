#include <cmath>

#include "capture/fit/residual.hpp"

namespace sugatami::capture {

void add_scale(const Kinematics& frame, const Observation& seen, const Weights& weights, Terms& terms) {
  Linearised residual = frame.projection(skeleton::Human::pelvis);
  residual.chain({0, 0, residual.value.z() - std::log(seen.leg)}, Eigen::Vector3f::UnitZ().asDiagonal());
  terms.push_back(tolerated(residual, seen.estimate.log_scale.sigma, weights.scale));
}

}  // namespace sugatami::capture
