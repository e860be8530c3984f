#include "capture/fit/residual.hpp"

namespace sugatami::capture {

void add_contacts(const Kinematics& frame, const Observation& seen, const Weights& weights, Terms& terms) {
  constexpr float low_hips = 0.7F;  // legs
  constexpr float flesh = 0.08F;    // legs from a joint to the skin
  for (std::size_t s = 0; s < sole_joints.size(); ++s) {
    const float planted = seen.estimate.planted[s];
    const Linearised height = frame.height(sole_joints[s]);
    terms.push_back({frame.position(sole_joints[s]), 0, planted * planted / weights.stillness});
    terms.push_back({height, planted / weights.floor});
    terms.push_back({height.value.x() < 0 ? height : Linearised(), 1 / weights.sinking});
  }
  // In floor work it is the body that the floor holds up, which then says how far away it is.
  using enum skeleton::Human;
  const bool is_low = seen.estimate.heights[0].value[0] < low_hips;
  for (const auto joint : {pelvis, left_shoulder, right_shoulder, left_knee, right_knee}) {
    Linearised height = is_low ? frame.height(joint) : Linearised();
    height.value.x() -= flesh;
    terms.push_back({is_low && height.value.x() < 0 ? height : Linearised(), is_low ? 1 / weights.sinking : 0});
  }
}

}  // namespace sugatami::capture
