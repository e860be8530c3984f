#include "capture/fit/residual.hpp"

namespace sugatami::capture {

void add_contacts(const Kinematics& frame, const Observation& seen, const Weights& weights, Terms& terms) {
  for (std::size_t s = 0; s < sole_joints.size(); ++s) {
    const float planted = seen.estimate.planted[s];
    const Linearised height = frame.height(sole_joints[s]);
    terms.push_back({frame.position(sole_joints[s]), 0, planted * planted / weights.stillness});
    terms.push_back({height, planted / weights.floor});
    terms.push_back({height.value.x() < 0 ? height : Linearised(), 1 / weights.sinking});
  }
}

}  // namespace sugatami::capture
