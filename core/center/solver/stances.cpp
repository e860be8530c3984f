#include "center/solver/stances.hpp"

#include <algorithm>

#include "center/solver/series.hpp"

namespace sugatami::center {
namespace {

constexpr float standing_height = 0.99F;  // legs from the ankles to the hips

// The shortest waves that are movement rather than noise, in frames.
constexpr float hip_detail_period = 7.0F;
constexpr float foot_detail_period = 5.0F;
constexpr float heading_period = 12.0F;
constexpr float detail_reach = 0.1F;  // legs: a point further from the fit is not that joint

constexpr float widest_foot_turn = 60 * degree;  // from the body's heading
constexpr float foot_length = 0.22F;             // legs from the heel to the toe

/// A Catmull-Rom spline through the moments.
Body body_at(const Scene& scene, std::size_t frame) {
  const double place = moment_at_frame(frame);
  const auto index = static_cast<std::ptrdiff_t>(place);
  const auto t = static_cast<float>(place - static_cast<double>(index));
  const std::array weights{-t * square(1 - t) / 2, 1 + t * t * (3 * t - 5) / 2, t * (1 + t * (4 - 3 * t)) / 2,
                           -t * t * (1 - t) / 2};
  Body body;
  for (std::ptrdiff_t k = 0; k < std::ssize(weights); ++k) {
    const auto moment = std::clamp<std::ptrdiff_t>(index + k - 1, 0, std::ssize(scene.moments) - 1);
    body.vectors += weights[k] * scene.moments[moment].body.vectors;
  }
  return body;
}

/// From a fitted joint to the ray through its image point.
Sample miss(const View& view, const Frame& frame, const Body& body, Pair pair, Side side) {
  const auto& seen = frame.image[joint_of(pair, side)];
  const Vector3f joint = body.joint(pair, side);
  const Vector3f offset = view.at_depth(seen.pixel, joint.z()) - joint;
  return {offset, seen.confidence / (1 + square(offset.squaredNorm() / square(detail_reach)))};
}

/// The quick part of the misses: movement that the fit was too coarse for. Their slow part is the detector's error.
std::vector<Vector3f> detail(std::span<const Sample> misses, float period) {
  std::vector<Vector3f> quick = smooth(misses, period);
  const std::vector<Vector3f> slow = smooth(misses, 3 * period);
  for (std::size_t i = 0; i < quick.size(); ++i) {
    quick[i] = std::min(2 * misses[i].weight, 1.0F) * (quick[i] - slow[i]);
  }
  return quick;
}

/// The heading of something whose forward direction on the stage is this.
float heading_of(const Vector3f& forward) { return std::atan2(-forward.x(), -forward.z()); }

// A heel and a toe on the floor show the foot's direction across the image. Its sine is their distance over the foot's
// length, and the body's heading settles the rest.
Sample foot_turn(const View& view, const Frame& frame, const Body& body, Side side, float body_heading) {
  const auto& heel = frame.image[on_side(Joint::left_heel, side)];
  const auto& toe = frame.image[on_side(Joint::left_toe, side)];
  if (!heel.seen() || !toe.seen()) {
    return {.weight = 0.1F};
  }
  const Vector3f ankle = body.joint(ankles, side);
  const Vector3f ray = view.direction_on_stage(ankle);
  const float ray_heading = std::atan2(ray.x(), ray.z());
  const Vector3f foot =
      view.direction_on_stage(view.at_depth(toe.pixel, ankle.z()) - view.at_depth(heel.pixel, ankle.z()));
  const float across = foot.x() * std::cos(ray_heading) - foot.z() * std::sin(ray_heading);
  const float toward_camera = std::asin(std::clamp(-across / foot_length, -1.0F, 1.0F));
  const float near = unwrapped(ray_heading + toward_camera - body_heading, 0);
  const float far = unwrapped(ray_heading + pi - toward_camera - body_heading, 0);
  const float turn = std::clamp(std::abs(near) < std::abs(far) ? near : far, -widest_foot_turn, widest_foot_turn);
  return {{turn, 0, 0}, std::min(heel.confidence, toe.confidence)};
}

/// With no floor to go by, the dancer is taken to stand straight at the higher of the hips' usual heights.
void stand_on_unseen_legs(std::span<Stance> stances) {
  std::vector<float> heights;
  for (const Stance& stance : stances) {
    heights.push_back(stance.hips.y());
  }
  const float standing = quantile(std::move(heights), 0.75F);
  for (Stance& stance : stances) {
    stance.hips.y() -= standing;
    const Vector3f leftward(std::cos(stance.heading), 0, -std::sin(stance.heading));
    for (const Side side : sides) {
      stance.feet[side].ankle = stance.hips + sign_of(side) * usual::hip_width / 2 * leftward;
      stance.feet[side].ankle.y() = 0;
    }
  }
}

}  // namespace

std::vector<Stance> stances_of(const Scene& scene, std::span<const Frame> frames) {
  const View view(scene.constants);
  std::vector<Body> bodies;
  std::vector<Sample> samples(frames.size());
  std::vector<Stance> stances(frames.size());
  const auto each_frame = [&](auto&& act) {
    for (std::size_t i = 0; i < frames.size(); ++i) {
      act(i);
    }
  };
  each_frame([&](std::size_t i) { bodies.push_back(body_at(scene, i)); });

  each_frame([&](std::size_t i) {
    const Sample a = miss(view, frames[i], bodies[i], hips, left);
    const Sample b = miss(view, frames[i], bodies[i], hips, right);
    samples[i] = {(a.value + b.value) / 2, std::min(a.weight, b.weight)};
  });
  const auto hip_detail = detail(samples, hip_detail_period);

  each_frame([&](std::size_t i) {
    const Vector3f leftward = view.direction_on_stage(bodies[i].half(hips) + bodies[i].half(shoulders) / 2);
    samples[i] = {{leftward.z(), 0, -leftward.x()}, 1};
  });
  const auto forward = smooth(samples, heading_period);
  each_frame([&](std::size_t i) {
    stances[i].hips = view.on_stage(bodies[i].middle(hips) + hip_detail[i]) - standing_height * Vector3f::UnitY();
    stances[i].heading = unwrapped(heading_of(forward[i]), i > 0 ? stances[i - 1].heading : 0);
  });

  for (const Side side : sides) {
    each_frame([&](std::size_t i) { samples[i] = miss(view, frames[i], bodies[i], ankles, side); });
    const auto foot_detail = detail(samples, foot_detail_period);
    each_frame([&](std::size_t i) { samples[i] = foot_turn(view, frames[i], bodies[i], side, stances[i].heading); });
    const auto turns = smooth(samples, heading_period);
    each_frame([&](std::size_t i) {
      stances[i].feet[side] = {.ankle = view.on_stage(bodies[i].joint(ankles, side) + foot_detail[i]),
                               .heading = stances[i].heading + turns[i].x()};
    });
  }
  if (!scene.has_legs) {
    stand_on_unseen_legs(stances);
  }
  return stances;
}

}  // namespace sugatami::center
