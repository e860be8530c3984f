#include <cmath>

#include "capture/fit/residual.hpp"
#include "skeleton/rotation.hpp"

namespace sugatami::capture {
namespace {

using Eigen::Vector3f;
using enum skeleton::Human;

/// A joint as the lifting network would give it, with its faults.
Linearised as_lifted(const Kinematics& frame, skeleton::Human joint) {
  const auto& shared = frame.setting.shared.values;
  const auto& columns = frame.setting.freedoms.shared;
  const float upper = joint < left_hip ? 1 : 0;
  Linearised point = frame.position(joint);
  point.add(frame.position(pelvis), -1);
  point = frame.to_crop(point);
  const Eigen::Matrix3f turn =
      std::exp(shared[log_pose_scale] + upper * shared[log_pose_trunk]) *
      skeleton::about(Vector3f::UnitX(), shared[pose_lean] + upper * shared[pose_tip]).toRotationMatrix();
  point.chain(turn * point.value, turn);
  point.add(columns[log_pose_scale], point.value);
  point.add(columns[log_pose_trunk], upper * point.value);
  point.add(columns[pose_lean], Vector3f::UnitX().cross(point.value));
  point.add(columns[pose_tip], upper * Vector3f::UnitX().cross(point.value));
  return point;
}

}  // namespace

void add_lifted_pose(const Kinematics& frame, const Observation& seen, const Weights& weights, Terms& terms) {
  const Vector3f trust(1, 1, 1 / weights.lifted_depth);
  for (std::size_t l = 0; l < landmarks.size() && seen.source == keypoints::PoseSource::lifted; ++l) {
    const skeleton::Human joint = landmarks[l].joint;
    if (joint <= right_shoulder || (joint >= left_hip && joint <= right_ankle)) {
      Linearised residual = as_lifted(frame, joint);
      residual.chain(trust.cwiseProduct(residual.value - seen.posed[l].position), trust.asDiagonal());
      const bool counts = seen.posed[l].known && seen.detected[l].seen();
      terms.push_back(counts ? tolerated(residual, 1, weights.lifted) : Term{residual});
    }
  }
}

}  // namespace sugatami::capture
