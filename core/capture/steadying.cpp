#include "capture/steadying.hpp"

#include <algorithm>
#include <cmath>

#include "skeleton/rotation.hpp"

namespace sugatami::capture {
namespace {

using Eigen::Vector3f;
using keypoints::CameraMotion;
using keypoints::Frame;
using skeleton::about;

constexpr float widest_tangent = 5;  // of a point's angle from the steady camera's axis

CameraMotion between(const Frame& from, const Frame& to, double seconds) {
  const auto share = static_cast<float>(std::clamp((seconds - from.seconds) / (to.seconds - from.seconds), 0.0, 1.0));
  const auto mix = [&](float CameraMotion::* part) { return std::lerp(*from.camera.*part, *to.camera.*part, share); };
  return {mix(&CameraMotion::pan), mix(&CameraMotion::tilt), mix(&CameraMotion::roll), mix(&CameraMotion::zoom)};
}

void bridge_gaps(std::span<Frame> frames) {
  const auto is_known = [](const Frame& frame) { return frame.camera.has_value(); };
  for (auto gap = frames.begin(); (gap = std::find_if_not(gap, frames.end(), is_known)) != frames.end();) {
    const auto end = std::find_if(gap, frames.end(), is_known);
    const Frame& before = gap == frames.begin() ? *end : *(gap - 1);
    const Frame& after = end == frames.end() ? before : *end;
    for (; gap != end; ++gap) {
      gap->camera = &before == &after ? *before.camera : between(before, after, gap->seconds);
    }
  }
}

}  // namespace

Eigen::Quaternionf turn_of(const CameraMotion& motion, float lens_ratio) {
  return about(Vector3f::UnitY(), motion.pan / lens_ratio) * about(Vector3f::UnitX(), motion.tilt / lens_ratio) *
         about(Vector3f::UnitZ(), motion.roll);
}

void steady(std::span<Frame> frames, float focal_length) {
  if (2 * std::ranges::count_if(frames, [](const Frame& frame) { return frame.camera.has_value(); }) <=
      std::ssize(frames)) {
    std::ranges::for_each(frames, [](Frame& frame) { frame.camera.reset(); });
    return;
  }
  bridge_gaps(frames);
  Eigen::Vector4f sum = Eigen::Vector4f::Zero();
  for (const Frame& frame : frames) {
    sum += turn_of(*frame.camera).coeffs();
  }
  const Eigen::Quaternionf to_steady = Eigen::Quaternionf(sum).normalized().inverse();
  for (Frame& frame : frames) {
    const Eigen::Matrix3f turn = (to_steady * turn_of(*frame.camera)).toRotationMatrix();
    frame.camera = {.pan = std::atan2(turn(0, 2), turn(2, 2)),
                    .tilt = std::asin(std::clamp(-turn(1, 2), -1.F, 1.F)),
                    .roll = std::atan2(turn(1, 0), turn(1, 1)),
                    .zoom = frame.camera->zoom};
    for (auto& [point, confidence] : frame.image) {
      const Vector3f ray = turn * Vector3f(point.x(), point.y(), focal_length * frame.camera->zoom);
      confidence = ray.head<2>().norm() < widest_tangent * ray.z() ? confidence : 0;
      point = confidence > 0 ? Eigen::Vector2f(focal_length * ray.hnormalized()) : Eigen::Vector2f::Zero();
    }
  }
}

CameraMotion motion_at(std::span<const Frame> frames, double seconds) {
  if (!frames.front().camera) {
    return {};
  }
  const auto after = std::ranges::upper_bound(frames.begin() + 1, frames.end() - 1, seconds, {}, &Frame::seconds);
  return between(*(after - 1), *after, seconds);
}

}  // namespace sugatami::capture
