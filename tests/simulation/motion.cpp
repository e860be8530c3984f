#include "simulation/motion.hpp"

#include <algorithm>

namespace sugatami::simulation {

using skeleton::HumanPose;
using enum skeleton::Human;

HumanPose pose_at(const Motion& motion, double frame) {
  const double within = std::clamp(frame, 0.0, static_cast<double>(motion.size() - 1));
  const auto before = static_cast<std::size_t>(within);
  const auto share = static_cast<float>(within - static_cast<double>(before));
  HumanPose pose = motion[before];
  for (std::size_t j = 0; j < pose.size() && share > 0; ++j) {
    const skeleton::Transform& next = motion[before + 1][j];
    pose[j] = {pose[j].rotation.slerp(share, next.rotation), (1 - share) * pose[j].position + share * next.position};
  }
  return pose;
}

HumanPose mirrored(const HumanPose& pose) {
  HumanPose mirror;
  for (std::size_t j = 0; j < pose.size(); ++j) {
    const auto& [q, p] = pose[j < std::to_underlying(left_collar) ? j : j ^ 1U];
    mirror[j] = {{q.w(), q.x(), -q.y(), -q.z()}, {-p.x(), p.y(), p.z()}};
  }
  return mirror;
}

HumanPose moved(HumanPose pose, const Eigen::Quaternionf& turn, const Eigen::Vector3f& pivot,
                const Eigen::Vector3f& shift) {
  for (auto& [rotation, position] : pose) {
    rotation = turn * rotation;
    position = turn * (position - pivot) + pivot + shift;
  }
  return pose;
}

Eigen::Quaternionf frame_along(int first, const Eigen::Vector3f& a, int second, const Eigen::Vector3f& b) {
  const int third = 3 - first - second;
  Eigen::Matrix3f axes;
  axes.col(first) = a.normalized();
  axes.col(second) = (b - b.dot(axes.col(first)) * axes.col(first)).normalized();
  axes.col(third) = axes.col((third + 1) % 3).cross(axes.col((third + 2) % 3));
  return Eigen::Quaternionf(axes).normalized();
}

skeleton::Proportions proportions_of(const HumanPose& pose) {
  const auto length = [&](auto from, auto to) { return (pose[from].position - pose[to].position).norm(); };
  const Eigen::Vector3f neck = (pose[left_shoulder].position + pose[right_shoulder].position) / 2;
  return {.thigh = length(left_hip, left_knee),
          .hip_width = length(left_hip, right_hip),
          .trunk = (neck - pose[pelvis].position).norm(),
          .shoulder_width = length(left_shoulder, right_shoulder),
          .upper_arm = length(left_shoulder, left_elbow),
          .forearm = length(left_elbow, left_wrist)};
}

}  // namespace sugatami::simulation
