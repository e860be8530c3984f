#include "capture/fit/residual.hpp"

namespace sugatami::capture {

void add_camera_path(const Kinematics& frame, const Observation& /*seen*/, const Weights& weights, Terms& terms) {
  constexpr float wandering = 3;  // radians: it only pins down the heading, which nothing else does
  const int first = frame.setting.freedoms.camera;
  for (int axis = 0; axis < 3 && first != Freedoms::held; ++axis) {
    Linearised residual;
    residual.value.x() = frame.state.camera[axis];
    residual.add(first + axis, Eigen::Vector3f::UnitX());
    terms.push_back({residual, 1 / wandering, 1 / (axis < 2 ? weights.camera_turn : weights.camera_zoom)});
  }
}

}  // namespace sugatami::capture
