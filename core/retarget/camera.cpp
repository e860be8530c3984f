#include "retarget/camera.hpp"

#include <algorithm>
#include <cmath>

#include "math/series.hpp"

namespace sugatami::retarget {
namespace {

using capture::View;
using Eigen::Vector3f;

constexpr long widest_fov = 125;        // degrees, as MMD's slider goes
constexpr float nearest_dancer = 0.5F;  // legs

bool is_same(const View& a, const View& b) {
  return a.rotation.coeffs() == b.rotation.coeffs() && a.position == b.position && a.focal_length == b.focal_length;
}

/// MMD turns its camera about z, then x, then y, each by the negative of the key's angle.
Vector3f angles_of(const Eigen::Quaternionf& rotation, const Vector3f& near) {
  const Eigen::Matrix3f axes = rotation.toRotationMatrix();
  return {std::asin(std::clamp(axes(1, 2), -1.0F, 1.0F)),
          math::unwrapped(-std::atan2(axes(0, 2), axes(2, 2)), near.y()),
          math::unwrapped(-std::atan2(axes(1, 0), axes(1, 1)), near.z())};
}

}  // namespace

std::vector<vmd::CameraKey> camera_keys(const Dancer& dancer, const Rig& rig, std::uint32_t start) {
  const std::vector<capture::Sample>& samples = dancer.performance().samples;
  const auto half_height = static_cast<float>(dancer.performance().camera.image_size.y() / 2);
  std::vector<vmd::CameraKey> keys;
  for (std::size_t first = 0, end = 0; first < samples.size(); first = end) {
    const View& view = samples[first].view;
    const Vector3f ahead = view.rotation * Vector3f::UnitZ();
    float depths = 0;
    for (; end < samples.size() && is_same(samples[end].view, view); ++end) {
      depths += (dancer.position(Human::pelvis, end) - view.position).dot(ahead);
    }
    const float depth = std::max(depths / static_cast<float>(end - first), nearest_dancer);

    // The field of view is a whole number of degrees. The camera steps back or forth to keep the dancer's size.
    const float slope = half_height / view.focal_length;
    const long fov = std::clamp(std::lround(2 * std::atan(slope) / math::degree), 1L, widest_fov);
    keys.push_back(
        {.frame = start + static_cast<std::uint32_t>(first),
         .distance = -rig.leg_length() * depth * slope / std::tan(static_cast<float>(fov) * math::degree / 2),
         .target = rig.from_stage(view.position + depth * ahead),
         .angles = angles_of(view.rotation, keys.empty() ? Vector3f::Zero() : keys.back().angles),
         .fov_degrees = static_cast<std::uint32_t>(fov)});
    if (end - first > 1) {
      keys.push_back(keys.back());
      keys.back().frame = start + static_cast<std::uint32_t>(end - 1);
    }
  }
  return keys;
}

}  // namespace sugatami::retarget
