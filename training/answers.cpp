#include "training/answers.hpp"

#include <bit>
#include <cmath>

#include "capture/image_space.hpp"
#include "capture/performance.hpp"
#include "math/series.hpp"

namespace sugatami::training {
namespace {

using Eigen::Vector3f;
using enum skeleton::Human;

// A point of a sole counts as planted below both; the labels fade out over as much again.
constexpr float planted_height = 0.035F;  // legs
constexpr float planted_speed = 0.2F;     // legs a second

float planted(const simulation::Motion& motion, std::size_t i, skeleton::Human joint) {
  const Vector3f step = motion[i + 1][joint].position - motion[i - std::min<std::size_t>(i, 1)][joint].position;
  const auto speed = static_cast<float>(step.norm() * capture::frames_per_second / 2);
  return math::ease(2 - motion[i][joint].position.y() / planted_height) * math::ease(2 - speed / planted_speed);
}

}  // namespace

std::vector<capture::Estimate> answers(const simulation::Motion& motion, const simulation::Camera& camera,
                                       const capture::Features& features, float focal_length) {
  using Lengths = std::array<float, sizeof(skeleton::Proportions) / sizeof(float)>;
  const float true_focal_length = capture::focal_length_of(camera.fov_degrees);
  std::vector<capture::Estimate> estimates(motion.size() - 1);
  for (std::size_t i = 0; i < estimates.size(); ++i) {
    const skeleton::HumanPose& pose = motion[i];
    const capture::Crop& crop = features.crops[i];
    capture::Estimate& estimate = estimates[i];
    const Vector3f hips = camera.see(pose[pelvis].position);
    const Eigen::Quaternionf to_ray =
        (camera.rotation() * simulation::frame_along(2, hips, 1, Vector3f::UnitY())).inverse();
    const auto in_crop = [&](const Vector3f& seen) {
      return crop.project(seen.cwiseProduct(Vector3f(true_focal_length, true_focal_length, focal_length)));
    };

    for (std::size_t d = 0; d < capture::directions.size(); ++d) {
      estimate.body[d].value = to_ray * vector_of(capture::directions[d], pose).normalized();
    }
    estimate.up.value = to_ray * Vector3f::UnitY();
    for (std::size_t l = 0; const auto& [joint, keypoint] : capture::landmarks) {
      estimate.corrections[l++].value = in_crop(camera.see(pose[joint].position)) - features.points[i][keypoint];
    }
    const Vector3f half_leg = hips.cross(Vector3f::UnitX()).normalized() / 2;
    estimate.log_scale.value[0] = std::log((in_crop(hips + half_leg) - in_crop(hips - half_leg)).norm());
    const Vector3f speed = to_ray * (motion[i + 1][pelvis].position - pose[pelvis].position) *
                           static_cast<float>(capture::frames_per_second);
    estimate.speed_across.value = speed.head<2>();
    estimate.speed_away.value[0] = speed.z();
    for (std::size_t h = 0; h < capture::raised_joints.size(); ++h) {
      estimate.heights[h].value[0] = pose[capture::raised_joints[h]].position.y();
    }
    const auto own = std::bit_cast<Lengths>(simulation::proportions_of(pose));
    const auto usual = std::bit_cast<Lengths>(skeleton::Proportions{});
    for (std::size_t p = 0; p < own.size(); ++p) {
      estimate.log_proportions[p].value[0] = std::log(own[p] / usual[p]);
    }
    for (std::size_t s = 0; s < capture::sole_joints.size(); ++s) {
      estimate.planted[s] = planted(motion, i, capture::sole_joints[s]);
    }
  }
  return estimates;
}

}  // namespace sugatami::training
