#include "capture/fit/residual.hpp"

namespace sugatami::capture {

// The network's points are steadier, but lean toward the bodies that it has met. The detector's own do not.
void add_reprojections(const Kinematics& frame, const Observation& seen, const Weights& weights, Terms& terms) {
  const Eigen::Vector3f to_legs(1 / seen.leg, 1 / seen.leg, 0);
  const float of_detected =
      seen.source == keypoints::PoseSource::mediapipe ? weights.mediapipe_point : weights.detected_point;
  for (std::size_t l = 0; l < landmarks.size(); ++l) {
    const auto parent = static_cast<skeleton::Human>(*frame.setting.human[landmarks[l].joint].parent);
    if (body_part_of(parent) == frame.setting.freedoms.part) {
      const float sigma = seen.estimate.corrections[l].sigma;
      Linearised residual = frame.projection(landmarks[l].joint);
      residual.chain(to_legs.cwiseProduct(residual.value - seen.points[l].homogeneous()), to_legs.asDiagonal());
      terms.push_back(tolerated(residual, sigma, weights.reprojection));
      // The keypoint of a toe is at no fixed place on the foot.
      const bool counts = seen.detected[l].seen() && landmarks[l].joint < skeleton::Human::left_toe;
      residual.value.head<2>() += (seen.points[l] - seen.detected[l].pixel) / seen.leg;
      terms.push_back({residual, counts ? 1 / (sigma * of_detected) : 0});
    }
  }
}

}  // namespace sugatami::capture
