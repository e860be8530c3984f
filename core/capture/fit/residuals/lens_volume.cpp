#include "capture/fit/residual.hpp"

namespace sugatami::capture {

// A target this far away pulls about as hard whatever the lens is.
void add_lens_volume(const Kinematics& frame, const Observation& /*seen*/, const Weights& weights, Terms& terms) {
  constexpr float longest_log_focal_length = 3;
  Linearised residual;
  residual.value.x() = frame.setting.shared.values[log_focal_length] - longest_log_focal_length;
  residual.add(frame.setting.freedoms.shared[log_focal_length], Eigen::Vector3f::UnitX());
  terms.push_back({residual, std::sqrt(weights.lens_volume)});
}

}  // namespace sugatami::capture
