#include "support/dancer.hpp"

#include <Eigen/Geometry>
#include <algorithm>
#include <cmath>
#include <numbers>

namespace sugatami::testing {
namespace {

using Eigen::Vector3f;
using keypoints::Joint;

constexpr float pi = std::numbers::pi_v<float>;
constexpr float standing_height = 0.995F;
constexpr float gravity = 9.81F / leg_metres;
constexpr float stride_seconds = 1.1F;
constexpr float swing_share = 0.4F;

float eased(float x) { return (1 - std::cos(pi * std::clamp(x, 0.0F, 1.0F))) / 2; }

/// Rises to 1 in the second after 0.5 s, and is back at 0 by 3 s.
float there_and_back(double seconds) {
  return eased(static_cast<float>(seconds) - 0.5F) - eased(static_cast<float>(seconds) - 2);
}

Eigen::Matrix3f turned(float heading) { return Eigen::AngleAxisf(heading, Vector3f::UnitY()).toRotationMatrix(); }

/// Steps along a path: each foot lands where it will be under the hips in the middle of its stance.
Posture stepping(const std::function<Posture(float)>& path, float seconds) {
  Posture posture = path(seconds);
  for (std::size_t side = 0; side < 2; ++side) {
    const float strides = seconds / stride_seconds + static_cast<float>(side) / 2;
    const float phase = strides - std::floor(strides);
    const auto footprint = [&](float later) -> Vector3f {
      const Posture above = path(seconds + (later - phase - (1 - swing_share) / 2) * stride_seconds);
      return Vector3f(above.hips.x(), 0, above.hips.z()) + turned(above.heading) * Posture().ankles[side];
    };
    const float swing = std::min(phase / swing_share, 1.0F);
    posture.planted[side] = swing == 1;
    posture.ankles[side] = footprint(0) + eased(swing) * (footprint(1) - footprint(0));
    posture.ankles[side].y() = posture.planted[side] ? 0 : 0.14F * std::sin(pi * swing);
  }
  return posture;
}

}  // namespace

Dance walk(float heading, double seconds) {
  const auto path = [=](float t) {
    const float dip = 0.055F + 0.035F * std::cos(4 * pi * (t / stride_seconds + 0.05F));
    const float ahead = 1.2F * (t - static_cast<float>(seconds) / 2);
    return Posture{.hips = turned(heading) * Vector3f(0, -dip, -ahead), .heading = heading};
  };
  return {seconds, [=](double t) { return stepping(path, static_cast<float>(t)); }};
}

Dance stand(double seconds) {
  return {seconds, [](double) { return Posture{}; }};
}

Dance bow() {
  return {3.5, [](double t) {
            return Posture{.hips = there_and_back(t) * Vector3f(0, -0.01F, 0.12F), .bow = there_and_back(t)};
          }};
}

Dance crouch(float depth) {
  return {3.5, [=](double t) {
            return Posture{.hips = there_and_back(t) * depth * Vector3f(0, -1, 0.3F), .bow = there_and_back(t) * depth};
          }};
}

// The dip before and after the flight is half a sine wave that meets the parabola at its speed.
Dance jump(float height) {
  return {3, [=](double seconds) {
            constexpr float dip_seconds = 0.3F;
            const float speed = std::sqrt(2 * gravity * height);
            const float from_top = std::abs(static_cast<float>(seconds) - 1.5F);
            const float landed = (from_top - speed / gravity) / dip_seconds;
            Posture posture;
            if (landed < 0) {
              posture.hips.y() = height - gravity * from_top * from_top / 2;
              posture.ankles[0].y() = posture.ankles[1].y() = posture.hips.y();
              posture.planted = {false, false};
            } else {
              posture.hips.y() = -speed * dip_seconds / pi * std::sin(pi * std::min(landed, 1.0F));
            }
            return posture;
          }};
}

Dance turn() {
  const auto path = [](float t) { return Posture{.hips = {0, -0.02F, 0}, .heading = 2 * pi * eased(t / 4)}; };
  return {4, [=](double t) { return stepping(path, static_cast<float>(t)); }};
}

keypoints::PerJoint<Vector3f> joints_of(const Posture& posture) {
  const Vector3f hips = posture.hips + standing_height * Vector3f::UnitY();
  const Eigen::Matrix3f pelvis = turned(posture.heading);
  const Eigen::Matrix3f trunk = pelvis * Eigen::AngleAxisf(-posture.bow, Vector3f::UnitX());
  keypoints::PerJoint<Vector3f> joints;
  joints[Joint::neck] = hips + trunk * Vector3f(0, 0.6F, 0);
  joints[Joint::nose] = hips + trunk * Vector3f(0, 0.82F, -0.12F);
  for (std::size_t side = 0; side < 2; ++side) {
    const float out = side == 0 ? 1 : -1;
    const auto joint = [&](Joint left) -> Vector3f& { return joints[std::to_underlying(left) + side]; };
    joint(Joint::left_ear) = hips + trunk * Vector3f(0.09F * out, 0.84F, 0);
    joint(Joint::left_shoulder) = hips + trunk * Vector3f(0.2F * out, 0.6F, 0);
    joint(Joint::left_elbow) = hips + trunk * Vector3f(0.28F * out, 0.27F, 0);
    joint(Joint::left_wrist) = hips + trunk * Vector3f(0.3F * out, 0, -0.12F);

    const Vector3f hip = hips + pelvis * Vector3f(0.11F * out, 0, 0);
    const Vector3f ankle = posture.ankles[side];
    const Vector3f ahead = (hip - ankle).cross(pelvis * Vector3f::UnitX()).normalized();
    joint(Joint::left_hip) = hip;
    joint(Joint::left_knee) =
        (hip + ankle) / 2 + std::sqrt(std::max(1 - (hip - ankle).squaredNorm(), 0.0F)) / 2 * ahead;
    joint(Joint::left_ankle) = ankle;
    joint(Joint::left_heel) = ankle + pelvis * Vector3f(0, -0.07F, 0.05F);
    joint(Joint::left_toe) = ankle + pelvis * Vector3f(0, -0.08F, -0.18F);
  }
  return joints;
}

}  // namespace sugatami::testing
