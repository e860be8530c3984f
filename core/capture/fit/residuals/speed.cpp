#include "capture/fit/residual.hpp"
#include "capture/performance.hpp"

namespace sugatami::capture {

// The network is much surer across the image than along the ray, so the two are separate terms. They are split along
// the camera's axes, which are the same in every frame.
void add_speed(const Kinematics& frame, const Observation& seen, const Weights& weights, Terms& terms) {
  constexpr auto frame_rate = static_cast<float>(frames_per_second);
  const auto& [across, sigma_across] = seen.estimate.speed_across;
  const auto& [away, sigma_away] = seen.estimate.speed_away;
  const Linearised hips = frame.position(skeleton::Human::pelvis);
  Linearised next = hips;
  next.add(frame.from_crop({across.x(), across.y(), away[0]}), 1 / frame_rate);
  for (const auto& [axes, sigma] : {std::pair(Eigen::Vector3f(1, 1, 0), weights.speed_across * sigma_across),
                                    std::pair(Eigen::Vector3f(0, 0, 1), weights.speed_away * sigma_away)}) {
    Term& term = terms.emplace_back(hips, 0, frame_rate / sigma, next);
    for (Linearised* each : {&term.residual, &*term.next}) {
      each->chain(axes.cwiseProduct(each->value), axes.asDiagonal());
    }
  }
}

}  // namespace sugatami::capture
