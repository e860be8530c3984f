#include "capture/fit/residual.hpp"

namespace sugatami::capture {

void add_reprojections(const Kinematics& frame, const Observation& seen, const Weights& weights, Terms& terms) {
  const Eigen::Vector3f to_legs(1 / seen.leg, 1 / seen.leg, 0);
  for (std::size_t l = 0; l < landmarks.size(); ++l) {
    const auto parent = static_cast<skeleton::Human>(*frame.setting.human[landmarks[l].joint].parent);
    if (body_part_of(parent) == frame.setting.freedoms.part) {
      Linearised residual = frame.projection(landmarks[l].joint);
      residual.chain(to_legs.cwiseProduct(residual.value - seen.points[l].homogeneous()), to_legs.asDiagonal());
      terms.push_back(tolerated(residual, seen.estimate.corrections[l].sigma, weights.reprojection));
    }
  }
}

}  // namespace sugatami::capture
