// MediaPipe's faults, as measured on films whose truth is known.
#pragma once

#include <Eigen/Core>
#include <span>
#include <vector>

#include "simulation/filmed_case.hpp"
#include "simulation/random.hpp"

namespace sugatami::training {

/// For the trunk and for each limb, the error is a linear function of its pose, and a remainder. A simulated limb gets
/// the function's value, and stretches of the remainders and confidences of measured limbs that were posed alike.
class MeasuredFaults {
 public:
  explicit MeasuredFaults(std::span<const simulation::Case> cases);

  /// `clip` is the exact film of `motion` at 30 frames a second.
  void apply(keypoints::Clip& clip, const simulation::Motion& motion, const simulation::Camera& camera,
             simulation::Random& random) const;

 private:
  /// A column for each measured frame. Errors are x, y and depth for each keypoint, in legs.
  struct Measured {
    Eigen::MatrixXf poses;
    Eigen::MatrixXf slopes;
    Eigen::MatrixXf remainders;
    Eigen::MatrixXf confidences;
  };

  std::vector<Measured> groups_;
};

}  // namespace sugatami::training
