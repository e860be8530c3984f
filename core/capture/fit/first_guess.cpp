#include "capture/fit/first_guess.hpp"

#include <algorithm>
#include <cmath>

#include "math/series.hpp"
#include "skeleton/rotation.hpp"

namespace sugatami::capture {
namespace {

using Eigen::Quaternionf;
using Eigen::Vector3f;
using skeleton::Human;
using enum skeleton::Human;

constexpr float hinge_from_bend = 4;
constexpr float largest_log_proportion = 0.5F;

Vector3f hips_in(const Observation& seen, float focal_length) {
  const auto left =
      static_cast<std::size_t>(std::ranges::find(landmarks, left_hip, &Landmark::joint) - landmarks.begin());
  const Eigen::Vector2f middle = (seen.points[left] + seen.points[left + 1]) / 2;
  return Vector3f(middle.x(), middle.y(), focal_length) / seen.leg;
}

Eigen::Matrix3f crop_axes(const Observation& seen, float focal_length) {
  return axes_along({seen.aim.x(), seen.aim.y(), focal_length});
}

template <class Measure>
float median_of(std::span<const Observation> observations, Measure measure) {
  std::vector<float> values(observations.size());
  std::ranges::transform(observations, values.begin(), measure);
  return math::median(std::move(values));
}

std::size_t first_direction_of(Human joint) {
  return static_cast<std::size_t>(std::ranges::find(directions, joint, &Direction::joint) - directions.begin());
}

/// A joint with two estimated axes takes them. One with a single axis swings from its parent, and a hinge only bends.
Quaternionf guess_rotation(Human joint, const Quaternionf& parent, const Estimate& estimate) {
  const std::size_t first = first_direction_of(joint);
  if (first == directions.size()) {
    return Quaternionf::Identity();
  }
  const auto estimated = [&](std::size_t d) -> Vector3f { return parent.inverse() * Vector3f(estimate.body[d].value); };
  const Vector3f axis = Vector3f::Unit(directions[first].axis);
  const Vector3f along = estimated(first);
  const Quaternionf swing = skeleton::swing_between(axis, along);
  if (directions[first + 1].joint == joint) {
    const Vector3f second = swing * Vector3f::Unit(directions[first + 1].axis);
    Vector3f near = estimated(first + 1);
    // The more a limb is bent, the better its two segments show the axis of its hinge.
    if (joint == left_shoulder || joint == right_shoulder || joint == left_hip || joint == right_hip) {
      const auto hinge = static_cast<Human>(std::to_underlying(joint) + 2);
      const Vector3f bend = along.cross(estimated(first_direction_of(hinge)));
      near += hinge_from_bend * bend.norm() * (joint == left_shoulder ? bend : -bend);
    }
    return skeleton::about(along, std::atan2(along.dot(second.cross(near)), second.dot(near))) * swing;
  }
  if (joint == left_collar || joint == right_collar) {
    return swing;
  }
  const Vector3f hinge = Vector3f::Unit(1 - directions[first].axis);
  return skeleton::about(hinge, std::atan2(hinge.dot(axis.cross(along)), axis.dot(along)));
}

}  // namespace

Shared guess_shared(std::span<const Observation> observations, float focal_length) {
  Shared shared{.anchor_distance = median_of(observations, [](const Observation& seen) { return 1 / seen.leg; })};
  Vector3f up = Vector3f::Zero();
  for (const Observation& seen : observations) {
    up += crop_axes(seen, focal_length) * seen.estimate.up.value / math::square(seen.estimate.up.sigma);
  }
  up.normalize();
  shared.values.head<3>() << std::log(focal_length), std::atan2(-up.z(), up.head<2>().norm()),
      std::atan2(up.x(), up.y());
  shared.values[anchor_height] = median_of(observations, [&](const Observation& seen) {
    const Vector3f anchor(0, 0, shared.anchor_distance * focal_length);
    return seen.estimate.heights[0].value[0] - up.dot(hips_in(seen, focal_length) - anchor);
  });
  for (int p = 0; p < proportion_count; ++p) {
    const float estimated = median_of(observations, [&](const Observation& seen) {
      return seen.estimate.log_proportions[static_cast<std::size_t>(p)].value[0];
    });
    shared.values[first_proportion + p] = std::clamp(estimated, -largest_log_proportion, largest_log_proportion);
  }
  return shared;
}

State guess_state(std::span<const Observation> observations, const Shared& shared) {
  const skeleton::HumanSkeleton human = skeleton::make_human({});
  State state{shared, std::vector<FrameState>(observations.size())};
  for (std::size_t i = 0; const Observation& seen : observations) {
    skeleton::HumanPose& pose = state.frames[i++].pose;
    skeleton::PerHumanJoint<Quaternionf> in_crop{};
    for (std::size_t j = 0; j < human.size(); ++j) {
      const Quaternionf parent = human[j].parent ? in_crop[*human[j].parent] : Quaternionf::Identity();
      pose[j].rotation = guess_rotation(static_cast<Human>(j), parent, seen.estimate);
      in_crop[j] = parent * pose[j].rotation;
    }
    pose[pelvis] = {Quaternionf(crop_axes(seen, shared.focal_length())) * pose[pelvis].rotation,
                    hips_in(seen, shared.focal_length())};
  }
  return state;
}

}  // namespace sugatami::capture
