#include "center/solver/pose.hpp"

#include <Eigen/Geometry>

namespace sugatami::center {
namespace {

Matrix3f tipped_back(float angle) {
  const float c = std::cos(angle);
  const float s = std::sin(angle);
  return Matrix3f{{1, 0, 0}, {0, c, -s}, {0, s, c}};
}

}  // namespace

Matrix3f along_ray(const Vector3f& ray) {
  const Vector3f sideways = Vector3f::UnitY().cross(ray).normalized();
  Matrix3f axes;
  axes << sideways, ray.cross(sideways), ray;
  return axes;
}

std::optional<Body> corrected_pose(const Frame& frame, const Vector3f& ray, const Constants& constants) {
  Body pose;
  for (const Pair pair : pairs) {
    const auto& a = frame.pose[joint_of(pair, left)];
    const auto& b = frame.pose[joint_of(pair, right)];
    if (a.known && b.known) {
      pose.place(pair, a.position, b.position);
    } else if (pair <= hips) {
      return std::nullopt;
    }
  }
  const Vector3f scale = std::exp(constants[log_pose_scale]) * Vector3f(1, 1, std::exp(constants[log_pose_depth]));
  const Matrix3f to_camera = along_ray(ray) * scale.asDiagonal();
  const Matrix3f for_legs = to_camera * tipped_back(constants[pose_lean]);
  const Matrix3f for_trunk = to_camera * tipped_back(constants[pose_lean] + constants[pose_tip]);
  pose.vectors.leftCols<pairs.size()>().colwise() -= pose.middle(hips);
  for (int i = 0; i < Body::vector_count; ++i) {
    pose.vectors.col(i) = (i % pairs.size() == shoulders ? for_trunk : for_legs) * pose.vectors.col(i);
  }
  pose.vectors.col(shoulders) *= std::exp(constants[log_pose_torso]);
  return pose;
}

}  // namespace sugatami::center
