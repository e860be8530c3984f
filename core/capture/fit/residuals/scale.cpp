#include <cmath>

#include "capture/fit/residual.hpp"

namespace sugatami::capture {

void add_scale(const Kinematics& frame, const Observation& seen, const Weights& weights, Terms& terms) {
  Linearised residual = frame.projection(skeleton::Human::pelvis);
  const float leg = std::log(seen.leg) - frame.setting.shared.values[log_scale_error];
  residual.chain({0, 0, residual.value.z() - leg}, Eigen::Vector3f::UnitZ().asDiagonal());
  residual.add(frame.setting.freedoms.shared[log_scale_error], Eigen::Vector3f::UnitZ());
  terms.push_back(tolerated(residual, seen.estimate.log_scale.sigma, weights.scale));
}

}  // namespace sugatami::capture
