#include "capture/network/features.hpp"

#include <Eigen/Geometry>
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "keypoints/clean/torso.hpp"
#include "math/series.hpp"

namespace sugatami::capture {
namespace {

using Eigen::Vector2f;
using Eigen::Vector3f;
using keypoints::Frame;
using keypoints::Joint;
using enum keypoints::Joint;

constexpr float aim_period = 5;     // frames that the crop's aim is smoothed over
constexpr float size_period = 60;   // and its size, which must not breathe with the pose
constexpr float speed_gain = 15;    // brings legs a frame to about 1
constexpr float largest_value = 8;  // beyond anything in training

/// A point is given as its step from a parent, times a gain that brings the step to about 1.
struct Link {
  Joint joint{};
  std::optional<Joint> parent{};
  float gain = 1;
};

/// Parents come first.
constexpr auto links = std::to_array<Link>({
    {left_hip, {}, 6},
    {right_hip, {}, 6},
    {neck, {}, 2},
    {left_shoulder, neck, 5},
    {right_shoulder, neck, 5},
    {nose, neck, 4},
    {left_eye, nose, 12},
    {right_eye, nose, 12},
    {left_ear, nose, 8},
    {right_ear, nose, 8},
    {left_elbow, left_shoulder, 4},
    {right_elbow, right_shoulder, 4},
    {left_wrist, left_elbow, 4},
    {right_wrist, right_elbow, 4},
    {left_thumb, left_wrist, 10},
    {right_thumb, right_wrist, 10},
    {left_index, left_wrist, 10},
    {right_index, right_wrist, 10},
    {left_pinky, left_wrist, 10},
    {right_pinky, right_wrist, 10},
    {left_knee, left_hip, 3},
    {right_knee, right_hip, 3},
    {left_ankle, left_knee, 3},
    {right_ankle, right_knee, 3},
    {left_heel, left_ankle, 10},
    {right_heel, right_ankle, 10},
    {left_toe, left_ankle, 6},
    {right_toe, right_ankle, 6},
});
static_assert(links.size() == keypoints::joint_count);

Vector3f ray_of(const Vector2f& point, float focal_length) { return {point.x(), point.y(), focal_length}; }

std::vector<Crop> follow(std::span<const Frame> frames, float focal_length) {
  std::vector<math::Weighted> aims(frames.size());
  std::vector<math::Weighted> sizes(frames.size());
  for (std::size_t i = 0; i < frames.size(); ++i) {
    if (shows_torso(frames[i])) {
      const Vector3f ray = ray_of(*seen_middle(frames[i], left_hip), focal_length);
      aims[i] = {ray, 1};
      sizes[i] = {{std::log(apparent_leg(frames[i]) / ray.norm()), 0, 0}, 1};
    }
  }
  const std::vector<Vector3f> smooth_aims = math::smooth(aims, aim_period);
  const std::vector<Vector3f> smooth_sizes = math::smooth(sizes, size_period);
  std::vector<Crop> crops(frames.size());
  for (std::size_t i = 0; i < frames.size(); ++i) {
    crops[i].axes = axes_along(ray_of(smooth_aims[i].head<2>(), focal_length));
    crops[i].size = std::exp(smooth_sizes[i].x());
  }
  return crops;
}

/// Where a joint is not seen, its step from its parent changes evenly between the frames that show it.
void place(const Link& link, std::span<const Frame> frames, float focal_length, Features& features) {
  const auto parent = [&](std::size_t i) -> Vector2f {
    return link.parent ? features.points[i][*link.parent] : Vector2f::Zero();
  };
  std::size_t next = 0;
  Vector2f last_step = Vector2f::Zero();
  for (std::size_t i = 0; i < frames.size(); ++i) {
    if (const keypoints::ImagePoint& point = frames[i].image[link.joint]; point.seen()) {
      const Vector2f step = features.crops[i].project(ray_of(point.pixel, focal_length)) - parent(i);
      for (const std::size_t first = next; next <= i; ++next) {
        const float share = first == 0 ? 1 : static_cast<float>(next - first + 1) / static_cast<float>(i - first + 1);
        features.points[next][link.joint] = parent(next) + last_step + share * (step - last_step);
      }
      last_step = step;
    }
  }
  for (; next < frames.size(); ++next) {
    features.points[next][link.joint] = parent(next) + last_step;
  }
}

/// Each network's 3D pose has a scale of its own.
float usual_pose_leg(std::span<const Frame> frames) {
  constexpr float adult_leg = 0.8F;  // metres
  std::vector<float> legs;
  for (const Frame& frame : frames) {
    const auto& [hip, knee, ankle] = std::tie(frame.pose[left_hip], frame.pose[left_knee], frame.pose[left_ankle]);
    if (hip.known && knee.known && ankle.known) {
      legs.push_back((hip.position - knee.position).norm() + (knee.position - ankle.position).norm());
    }
  }
  return std::max(math::median(std::move(legs), adult_leg), 1e-3F);
}

float depth_step(const Link& link, const Frame& frame) {
  const keypoints::PosePoint& point = frame.pose[link.joint];
  const keypoints::PosePoint parent = link.parent ? frame.pose[*link.parent] : keypoints::PosePoint{.known = true};
  return point.known && parent.known ? point.position.z() - parent.position.z() : 0;
}

/// How the crop moves across the image and grows, for each frame.
Vector3f travel_at(std::span<const Crop> crops, std::size_t i) {
  const std::size_t before = i - std::min<std::size_t>(i, 1);
  const std::size_t after = std::min(i + 1, crops.size() - 1);
  const Vector2f across = crops[i].project(crops[after].axes.col(2)) - crops[i].project(crops[before].axes.col(2));
  const Vector3f change(across.x(), across.y(), 5 * std::log(crops[after].size / crops[before].size));
  return change / static_cast<float>(std::max<std::size_t>(after - before, 1));
}

}  // namespace

Eigen::Matrix3f axes_along(const Vector3f& ray) {
  const Vector3f ahead = ray.normalized();
  const Vector3f right = Vector3f::UnitY().cross(ahead).normalized();
  return (Eigen::Matrix3f() << right, ahead.cross(right), ahead).finished();
}

Vector2f Crop::project(const Vector3f& ray) const {
  const Vector3f own = axes.transpose() * ray.normalized();
  return own.head<2>() / (std::max(own.z(), 0.1F) * size);
}

Vector3f Crop::ray_through(const Vector2f& point) const { return axes * (size * point).homogeneous(); }

Features make_features(std::span<const Frame> frames, const Viewing& viewing) {
  Features features{.crops = follow(frames, viewing.focal_length),
                    .points = std::vector<keypoints::PerJoint<Vector2f>>(frames.size()),
                    .values = Eigen::MatrixXf(feature_count, frames.size()),
                    .pose_leg = usual_pose_leg(frames)};
  for (const Link& link : links) {
    place(link, frames, viewing.focal_length, features);
  }
  for (std::size_t i = 0; i < frames.size(); ++i) {
    const Frame& frame = frames[i];
    const auto source = frame.pose[left_hip].known ? viewing.pose_source : keypoints::PoseSource::none;
    auto column = features.values.col(static_cast<Eigen::Index>(i));
    Eigen::Index row = 0;
    for (const Link& link : links) {
      const auto& points = features.points[i];
      const Vector2f step = link.gain * (points[link.joint] - (link.parent ? points[*link.parent] : Vector2f::Zero()));
      const float depth =
          source == keypoints::PoseSource::none ? 0 : link.gain * depth_step(link, frame) / features.pose_leg;
      column.segment<features_a_joint>(row) << step, depth, step.norm() - 1, 2 * frame.image[link.joint].confidence - 1;
      row += features_a_joint;
    }
    column.tail<6>() << (viewing.camera_known ? speed_gain : 0) * travel_at(features.crops, i),
        viewing.camera_known ? 0.F : 1.F, source == keypoints::PoseSource::mediapipe ? 1.F : 0.F,
        source == keypoints::PoseSource::lifted ? 1.F : 0.F;
  }
  features.values = features.values.cwiseMax(-largest_value).cwiseMin(largest_value);
  return features;
}

}  // namespace sugatami::capture
