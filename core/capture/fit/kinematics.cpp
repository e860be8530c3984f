#include "capture/fit/kinematics.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "capture/network/features.hpp"

namespace sugatami::capture {
namespace {

using Eigen::Matrix3f;
using Eigen::Vector3f;
using skeleton::Human;

constexpr float nearest_depth = 0.1F;  // legs; keeps a joint that a bad step put behind the lens finite

Vector3f offset_in(const skeleton::HumanSkeleton& human, std::size_t joint) {
  return human[joint].rest - human[human[joint].parent.value_or(joint)].rest;
}

/// The pelvis's move from its rest is then its place.
skeleton::HumanSkeleton at_origin(skeleton::HumanSkeleton human) {
  const Vector3f root = human[Human::pelvis].rest;
  for (skeleton::Joint& joint : human) {
    joint.rest -= root;
  }
  return human;
}

}  // namespace

Setting::Setting(const Shared& parameters, const Freedoms& free)
    : shared(parameters),
      freedoms(free),
      focal_length(shared.focal_length()),
      human(at_origin(make_human(shared.proportions()))),
      stretches() {
  // Offsets are linear in each proportion, so doubling it gives the derivative by its logarithm exactly.
  for (std::size_t p = 0; p < stretches.size(); ++p) {
    auto lengths = std::bit_cast<std::array<float, proportion_count>>(shared.proportions());
    lengths[p] *= 2;
    const skeleton::HumanSkeleton doubled = make_human(std::bit_cast<skeleton::Proportions>(lengths));
    for (std::size_t j = 0; j < human.size(); ++j) {
      stretches[p][j] = offset_in(doubled, j) - offset_in(human, j);
    }
  }
  const Eigen::Quaternionf to_camera = shared.rotation().inverse();
  up.value = to_camera * Vector3f::UnitY();
  up.add(freedoms.shared[tilt], to_camera * -Vector3f::UnitZ());
  up.add(freedoms.shared[roll], up.value.cross(Vector3f::UnitZ()));

  const float distance = shared.anchor_distance * focal_length;
  camera_height.value.x() = shared.height();
  camera_height.add(freedoms.shared[anchor_height], Vector3f::UnitX());
  camera_height.add(freedoms.shared[tilt], std::cos(shared.values[tilt]) * distance * Vector3f::UnitX());
  camera_height.add(freedoms.shared[log_focal_length], std::sin(shared.values[tilt]) * distance * Vector3f::UnitX());
}

Kinematics::Kinematics(const Setting& shot, const FrameState& frame, const Eigen::Vector2f& aim)
    : setting(shot),
      state(frame),
      world_(in_world(shot.human, frame.pose)),
      axes_(),
      camera_axes_(frame.camera_turn()),
      focal_length_(shot.focal_length * std::exp(frame.camera.z())) {
  for (std::size_t j = 0; j < world_.size(); ++j) {
    axes_[j] = world_[j].rotation.toRotationMatrix();
  }
  const Vector3f ray(aim.x(), aim.y(), focal_length_);
  crop_axes_ = camera_axes_ * axes_along(ray);
  const float level = std::hypot(ray.x(), ray.z());
  const float pan = -ray.x() * ray.z() / (level * level);
  const float fall = ray.y() * ray.z() * ray.z() / (level * ray.squaredNorm());
  crop_turn_ = pan * camera_axes_.col(1) + fall * crop_axes_.col(0);
}

template <class Add>
void Kinematics::for_each_turn(std::optional<std::size_t> joint, Add add) const {
  for (; joint; joint = setting.human[*joint].parent) {
    const auto& [first, first_axis, end_axis] = setting.freedoms.turns[*joint];
    for (int axis = first_axis; axis < end_axis; ++axis) {
      add(first + axis - first_axis, axes_[*joint].col(axis), world_[*joint].position);
    }
  }
}

Linearised Kinematics::position(Human joint) const {
  const Freedoms& freedoms = setting.freedoms;
  Linearised point;
  point.value = world_[joint].position;
  for (int axis = 0; axis < 3 && freedoms.root != Freedoms::held; ++axis) {
    point.add(freedoms.root + axis, Vector3f::Unit(axis));
  }
  for_each_turn(setting.human[joint].parent, [&](int column, const Vector3f& axis, const Vector3f& pivot) {
    point.add(column, axis.cross(point.value - pivot));
  });
  for (std::size_t p = 0; p < proportion_count && freedoms.shared_size > 0; ++p) {
    Vector3f stretch = Vector3f::Zero();
    for (std::size_t j = std::to_underlying(joint); const auto parent = setting.human[j].parent; j = *parent) {
      stretch += axes_[*parent] * setting.stretches[p][j];
    }
    point.add(stretch.isZero() ? Freedoms::held : freedoms.shared[first_proportion + p], stretch);
  }
  return point;
}

Linearised Kinematics::axis(Human joint, int axis) const {
  Linearised direction;
  direction.value = axes_[joint].col(axis);
  for_each_turn(std::to_underlying(joint), [&](int column, const Vector3f& about, const Vector3f&) {
    direction.add(column, about.cross(direction.value));
  });
  return direction;
}

Linearised Kinematics::height(Human joint) const {
  Linearised height = position(joint);
  const Vector3f point = height.value;
  height.chain(Vector3f::UnitX() * setting.up.value.dot(point), Vector3f::UnitX() * setting.up.value.transpose());
  for (const auto& [derivative, index] : setting.up.columns()) {
    height.add(index, Vector3f::UnitX() * derivative.dot(point));
  }
  height.add(setting.camera_height, 1);
  return height;
}

Linearised Kinematics::projection(Human joint) const {
  const Freedoms& freedoms = setting.freedoms;
  Linearised point = position(joint);
  if (freedoms.camera != Freedoms::held) {
    point.add(freedoms.camera, point.value.cross(Vector3f::UnitY()));
    point.add(freedoms.camera + 1, point.value.cross(camera_axes_.col(0)));
  }
  const Vector3f seen = camera_axes_.transpose() * point.value;
  const float depth = std::max(seen.z(), nearest_depth);
  const float scale = focal_length_ / depth;
  const Vector3f by_zoom(scale * seen.x(), scale * seen.y(), 1);
  Matrix3f derivative;
  derivative << scale * Vector3f::UnitX(), scale * Vector3f::UnitY(), -by_zoom / depth;
  point.chain({by_zoom.x(), by_zoom.y(), std::log(scale)}, derivative * camera_axes_.transpose());
  point.add(freedoms.shared[log_focal_length], by_zoom);
  point.add(freedoms.camera == Freedoms::held ? Freedoms::held : freedoms.camera + 2, by_zoom);
  return point;
}

Linearised Kinematics::from_crop(const Vector3f& vector) const {
  const Freedoms& freedoms = setting.freedoms;
  Linearised turned;
  turned.value = crop_axes_ * vector;
  turned.add(freedoms.shared[log_focal_length], crop_turn_.cross(turned.value));
  if (freedoms.camera != Freedoms::held) {
    turned.add(freedoms.camera, Vector3f::UnitY().cross(turned.value));
    turned.add(freedoms.camera + 1, camera_axes_.col(0).cross(turned.value));
    turned.add(freedoms.camera + 2, crop_turn_.cross(turned.value));
  }
  return turned;
}

Linearised Kinematics::to_crop(Linearised vector) const {
  const Vector3f own = crop_axes_.transpose() * vector.value;
  vector.add(from_crop(own), -1);
  vector.chain(own, crop_axes_.transpose());
  return vector;
}

}  // namespace sugatami::capture
