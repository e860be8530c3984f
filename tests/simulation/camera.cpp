#include "simulation/camera.hpp"

#include <algorithm>
#include <cmath>

#include "capture/image_space.hpp"
#include "capture/performance.hpp"
#include "math/series.hpp"

namespace sugatami::simulation {
namespace {

using Eigen::Vector2f;
using Eigen::Vector3f;
using keypoints::Joint;
using skeleton::Human;

constexpr float leg_metres = 0.82F;

struct Marker {
  Human carrier{};
  std::array<float, 3> offset{};  ///< On the carrier's axes, for the left side.
};

/// The nose and neck, then each left keypoint, in the order of `Joint`.
constexpr auto markers = std::to_array<Marker>({
    {Human::face, {0, -0.01F, -0.13F}},
    {Human::head},
    {Human::face, {0.09F, 0.01F, 0}},
    {Human::left_shoulder},
    {Human::left_elbow},
    {Human::left_wrist},
    {Human::left_hip},
    {Human::left_knee},
    {Human::left_ankle},
    {Human::left_heel, {0, 0.03F, 0}},
    {Human::left_toe, {0, 0.01F, -0.04F}},
    {Human::face, {0.04F, 0.035F, -0.11F}},
    {Human::left_wrist, {0.06F, -0.015F, -0.035F}},
    {Human::left_wrist, {0.11F, 0, -0.025F}},
    {Human::left_wrist, {0.1F, 0, 0.03F}},
});

const Marker& marker_of(std::size_t keypoint) { return markers[keypoint < 2 ? keypoint : 1 + keypoint / 2]; }

bool is_right(std::size_t keypoint) { return keypoint >= 2 && keypoint % 2 == 1; }

bool keeps_in_view(const Camera& camera, const Motion& motion, float margin) {
  for (std::size_t i = 0; i < motion.size(); i += 5) {
    for (const skeleton::Transform& joint : motion[i]) {
      const Vector3f seen = camera.see(joint.position);
      const Eigen::Array2f place = 2 * camera.pixel_of(seen).array() / camera.image_size.array() - 1;
      if (seen.z() < 1.5F || place.abs().maxCoeff() > margin) {
        return false;
      }
    }
  }
  return true;
}

}  // namespace

Eigen::Quaternionf Camera::rotation() const {
  return Eigen::AngleAxisf(tilt_degrees * math::degree, Vector3f::UnitX()) *
         Eigen::AngleAxisf(roll_degrees * math::degree, Vector3f::UnitZ());
}

Vector3f Camera::see(const Vector3f& point) const { return rotation().inverse() * (point - position); }

Vector2f Camera::pixel_of(const Vector3f& seen) const {
  const float focal_length = capture::focal_length_of(fov_degrees) * image_size.maxCoeff();
  return image_size / 2 + focal_length / seen.z() * Vector2f(seen.x(), -seen.y());
}

Human carrier_of(Joint keypoint) {
  const auto index = std::to_underlying(keypoint);
  const Human carrier = marker_of(index).carrier;
  return is_right(index) && carrier != Human::face ? on_side(carrier, 1) : carrier;
}

keypoints::PerJoint<Vector3f> keypoints_of(const skeleton::HumanPose& pose) {
  keypoints::PerJoint<Vector3f> points{};
  for (std::size_t j = 0; j < points.size(); ++j) {
    const auto& [x, y, z] = marker_of(j).offset;
    const auto& [rotation, position] = pose[carrier_of(static_cast<Joint>(j))];
    points[j] = position + rotation * Vector3f(is_right(j) ? -x : x, y, z);
  }
  points[Joint::neck] = (points[Joint::left_shoulder] + points[Joint::right_shoulder]) / 2;
  return points;
}

keypoints::Clip film(const Motion& motion, const Camera& camera) {
  keypoints::Clip clip{.image_size = camera.image_size, .pose_source = keypoints::PoseSource::lifted};
  const double step = capture::frames_per_second / camera.frame_rate;
  const Eigen::Matrix3f to_camera = camera.rotation().inverse().toRotationMatrix();
  for (std::size_t i = 0; static_cast<double>(i) * step <= static_cast<double>(motion.size() - 1); ++i) {
    const skeleton::HumanPose pose = pose_at(motion, static_cast<double>(i) * step);
    const Vector3f hips = camera.see(pose[Human::pelvis].position);
    const Eigen::Quaternionf to_ray = frame_along(2, hips, 1, Vector3f::UnitY()).inverse();
    keypoints::Frame& frame = clip.frames.emplace_back(static_cast<double>(i) / camera.frame_rate);
    for (std::size_t j = 0; const Vector3f& point : keypoints_of(pose)) {
      const Vector3f seen = to_camera * (point - camera.position);
      frame.image[j] = {camera.pixel_of(seen), 1};
      frame.pose[j++] = {to_ray * (seen - hips) * leg_metres, true};
    }
  }
  return clip;
}

Camera random_camera(Random& random, const Motion& motion) {
  Camera camera{.image_size = random.chance(0.3F) ? Vector2f(1080, 1920) : Vector2f(1920, 1080),
                .fov_degrees = random.chance(0.1F) ? random.between(22, 50) : random.between(50, 78),
                .roll_degrees = random.normal(random.chance(0.07F) ? 10 : 1)};
  Vector3f aim = Vector3f::Zero();
  for (const skeleton::HumanPose& pose : motion) {
    aim += pose[Human::pelvis].position / static_cast<float>(motion.size());
  }
  const float height = random.chance(0.1F) ? random.between(2.2F, 4) : random.between(0.4F, 2.2F);
  const float margin = random.between(0.55F, 0.95F);
  const float aside = random.normal(0.3F);
  aim.y() = random.between(0.7F, 1.3F);
  for (int steps_back = 0; steps_back < 42; ++steps_back) {
    const float distance = 2.5F * std::pow(1.08F, static_cast<float>(steps_back));
    camera.position = {aim.x() + aside, height, aim.z() - distance};
    camera.tilt_degrees = std::atan2(height - aim.y(), distance) / math::degree;
    if (keeps_in_view(camera, motion, margin)) {
      break;
    }
  }
  return camera;
}

}  // namespace sugatami::simulation
