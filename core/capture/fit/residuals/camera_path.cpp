#include "capture/fit/residual.hpp"

namespace sugatami::capture {

void add_camera_path(const Kinematics& frame, const Observation& seen, const Weights& weights, Terms& terms) {
  constexpr float wandering = 3;     // radians: it only pins down the heading, which nothing else does
  constexpr float steadiness = 200;  // of a camera that is known to be still, over one that moves
  const int first = frame.setting.freedoms.camera;
  for (int axis = 0; axis < 3 && first != Freedoms::held; ++axis) {
    Linearised residual;
    residual.value.x() = frame.state.camera[axis];
    residual.add(first + axis, Eigen::Vector3f::UnitX());
    const float sigma = axis < 2 ? weights.camera_turn : weights.camera_zoom;
    terms.push_back({residual, 1 / wandering, (seen.camera_known ? steadiness : 1) / sigma});
  }
}

}  // namespace sugatami::capture
