#include "capture/hands/assign.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>

#include "capture/hands/fit.hpp"
#include "skeleton/human.hpp"

namespace sugatami::capture::hands {
namespace {

using Eigen::Quaternionf;
using Eigen::Vector3f;
using skeleton::Human;

// Lengths are in legs.
constexpr float farthest = 0.3F;  ///< From the body's own wrist.
constexpr float other_side_cost =
    0.12F;  ///< The detector's word for the side holds unless the other is clearly nearer.
constexpr float shortest_palm = 0.04F;
constexpr float longest_palm = 0.25F;
constexpr float impossible = std::numeric_limits<float>::infinity();

/// How far a sighting is from a wrist, across the ray. Both are on the camera's axes, and the ray has a z of 1.
float distance_from(const Vector3f& wrist, const Vector3f& ray, float palm_over_depth) {
  const float palm = palm_over_depth * wrist.z();
  return palm > shortest_palm && palm < longest_palm ? (ray * wrist.z() - wrist).norm() : impossible;
}

}  // namespace

std::array<std::vector<Assignment>, 2> assign_sightings(const Performance& performance, const keypoints::Clip& clip) {
  const std::size_t count = performance.samples.size();
  const skeleton::HumanSkeleton human = skeleton::make_human(performance.proportions);
  const Eigen::Vector2f middle = performance.camera.image_size.cast<float>() / 2;
  std::array assignments{std::vector<Assignment>(count), std::vector<Assignment>(count)};
  std::array least_costs{std::vector(count, farthest), std::vector(count, farthest)};

  for (std::size_t named_side = 0; named_side < 2; ++named_side) {
    for (const keypoints::HandSighting& sighting : clip.hands[named_side]) {
      const std::size_t at = std::min(frame_at(clip.frames[sighting.frame].seconds), count - 1);
      const View& view = performance.samples[at].view;
      const skeleton::HumanPose world = skeleton::in_world(human, performance.samples[at].pose);
      const Eigen::Vector2f offset = (sighting.image[0].pixel - middle) / view.focal_length;
      const Vector3f ray(offset.x(), -offset.y(), 1);
      const float palm = palm_length(sighting) / view.focal_length;

      std::array<float, 2> costs{};
      for (std::size_t side = 0; side < 2; ++side) {
        const Vector3f wrist =
            view.rotation.conjugate() * (world[on_side(Human::left_wrist, side)].position - view.position);
        costs[side] = distance_from(wrist, ray, palm) + (side == named_side ? 0 : other_side_cost);
      }
      if (const std::size_t side = costs[1] < costs[0] ? 1 : 0; costs[side] < least_costs[side][at]) {
        // The half-way quaternion from +z to the ray.
        const Quaternionf along_ray = Quaternionf(ray.norm() + 1, -ray.y(), ray.x(), 0).normalized();
        least_costs[side][at] = costs[side];
        assignments[side][at] = {
            &sighting, along_ray,
            world[on_side(Human::left_elbow, side)].rotation.conjugate() * view.rotation * along_ray};
      }
    }
  }
  return assignments;
}

}  // namespace sugatami::capture::hands
