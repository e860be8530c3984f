#include "capture/fit/residual.hpp"

namespace sugatami::capture {

void add_gravity(const Kinematics& frame, const Observation& seen, const Weights& weights, Terms& terms) {
  const auto& [estimated, sigma] = seen.estimate.up;
  Linearised residual = frame.setting.up;
  residual.add(frame.from_crop(estimated), -1);
  terms.push_back({residual, 1 / (weights.gravity * sigma)});
}

}  // namespace sugatami::capture
