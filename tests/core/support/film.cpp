#include "support/film.hpp"

#include <Eigen/Geometry>
#include <cmath>
#include <numbers>
#include <random>

namespace sugatami::testing {
namespace {

using Eigen::AngleAxisf;
using Eigen::Vector3f;
using keypoints::Joint;
using keypoints::PerJoint;

constexpr float degree = std::numbers::pi_v<float> / 180;

/// An error of spread 1 for each joint, which forgets itself over `memory_seconds`.
class Drift {
 public:
  Drift(unsigned seed, double memory_seconds, double frames_per_second)
      : random_(seed), kept_(static_cast<float>(std::exp(-1 / (memory_seconds * frames_per_second)))) {
    for (Vector3f& error : errors_) {
      error = fresh();
    }
  }

  const PerJoint<Vector3f>& next() {
    for (Vector3f& error : errors_) {
      error = kept_ * error + std::sqrt(1 - kept_ * kept_) * fresh();
    }
    return errors_;
  }

 private:
  Vector3f fresh() { return {normal_(random_), normal_(random_), normal_(random_)}; }

  std::mt19937 random_;
  std::normal_distribution<float> normal_;
  float kept_;
  PerJoint<Vector3f> errors_;
};

}  // namespace

keypoints::Clip film(const Dance& dance, const Filming& filming) {
  const Eigen::Matrix3f to_camera(AngleAxisf(filming.roll_degrees * degree, Vector3f::UnitZ()) *
                                  AngleAxisf(-filming.tilt_degrees * degree, Vector3f::UnitX()));
  const float focal = filming.image_size.maxCoeff() / 2 / std::tan(filming.fov_degrees * degree / 2);
  const std::size_t joint_count =
      filming.heels_and_toes ? std::to_underlying(Joint::left_eye) : std::to_underlying(Joint::left_heel);
  Drift image_drift(filming.seed, 0.1, filming.frames_per_second);
  Drift pose_drift(~filming.seed, 0.3, filming.frames_per_second);

  keypoints::Clip clip{.image_size = filming.image_size, .pose_source = filming.pose_source};
  for (long i = 0; i <= std::lround(dance.seconds * filming.frames_per_second); ++i) {
    keypoints::Frame& frame = clip.frames.emplace_back(static_cast<double>(i) / filming.frames_per_second);
    PerJoint<Vector3f> joints = joints_of(dance.at(frame.seconds));
    for (Vector3f& joint : joints) {
      joint = to_camera * (joint - filming.camera);
    }
    // A network sees the dancer along the ray to the hips.
    const Vector3f hips = (joints[Joint::left_hip] + joints[Joint::right_hip]) / 2;
    const Eigen::Matrix3f to_crop(AngleAxisf(std::asin(hips.normalized().y()), Vector3f::UnitX()) *
                                  AngleAxisf(-std::atan2(hips.x(), hips.z()), Vector3f::UnitY()));
    const auto& image_errors = image_drift.next();
    const auto& pose_errors = pose_drift.next();
    for (std::size_t j = 0; j < joint_count; ++j) {
      const Eigen::Vector2f place = (joints[j] + filming.noise * image_errors[j]).head<2>() * focal / joints[j].z();
      frame.image[j] = {filming.image_size / 2 + Eigen::Vector2f(place.x(), -place.y()), 0.9F};
      if (filming.pose_source != keypoints::PoseSource::none) {
        const float lean = filming.pose_lean + (j < std::to_underlying(Joint::left_hip) ? filming.pose_tip : 0);
        const Vector3f error = filming.noise * pose_errors[j].cwiseProduct(Vector3f(1, 1, 2));
        frame.pose[j] = {leg_metres * (AngleAxisf(-lean, Vector3f::UnitX()) * (to_crop * (joints[j] - hips)) + error),
                         true};
      }
    }
  }
  return clip;
}

}  // namespace sugatami::testing
