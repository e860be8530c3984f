#include "capture/fit/residual.hpp"

namespace sugatami::capture {

void add_camera_path(const Kinematics& frame, const Observation& seen, const Weights& weights, Terms& terms) {
  constexpr float wandering = 3;      // radians: it only pins down the heading, which nothing else does
  constexpr float stillness = 2e-5F;  // a frame, for a camera that is known to be still
  constexpr float never_lets_go = 100;
  const Eigen::Vector3f sigmas(weights.camera_pan, weights.camera_tilt, weights.camera_zoom);
  const int first = frame.setting.freedoms.camera;
  for (int axis = 0; axis < 3 && first != Freedoms::held; ++axis) {
    Linearised residual;
    residual.value.x() = frame.state.camera[axis];
    residual.add(first + axis, Eigen::Vector3f::UnitX());
    terms.push_back({residual, 1 / wandering, 1 / (seen.camera_known ? stillness : sigmas[axis])});
    terms.back().loss_scale = never_lets_go;
  }
}

}  // namespace sugatami::capture
