#include "center/solver/stances.hpp"

#include <algorithm>

#include "center/solver/foot_angles.hpp"
#include "center/solver/series.hpp"

namespace sugatami::center {
namespace {

constexpr float standing_height = 0.99F;  // legs from the ankles to the hips
constexpr float standing_share = 0.75F;   // of the time, the hips are no higher than when standing

// The shortest waves that are movement rather than noise, in frames.
constexpr float hip_detail_period = 7.0F;
constexpr float foot_detail_period = 5.0F;
constexpr float heading_period = 12.0F;
constexpr float detail_reach = 0.1F;  // legs: a point further from the fit is not that joint
constexpr float slow_periods = 3.0F;  // waves so many times longer are the fit's to follow
constexpr float sure_weight = 0.5F;   // a miss that weighs less gives less detail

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
  const std::vector<Vector3f> slow = smooth(misses, slow_periods * period);
  for (std::size_t i = 0; i < quick.size(); ++i) {
    quick[i] = std::min(misses[i].weight / sure_weight, 1.0F) * (quick[i] - slow[i]);
  }
  return quick;
}

/// With no floor to go by, the dancer is taken to stand straight at the higher of the hips' usual heights.
void stand_on_unseen_legs(std::span<Stance> stances) {
  std::vector<float> heights;
  for (const Stance& stance : stances) {
    heights.push_back(stance.hips.y());
  }
  const float standing = quantile(std::move(heights), standing_share);
  for (Stance& stance : stances) {
    stance.hips.y() -= standing;
    for (const Side side : sides) {
      stance.feet[side].ankle = stance.hips + sign_of(side) * usual::hip_width / 2 * leftward_at(stance.heading);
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
    const float vigour = scene.moments[static_cast<std::size_t>(moment_at_frame(i))].vigour;
    stances[i].hips = view.on_stage(bodies[i].middle(hips) + vigour * hip_detail[i]);
    stances[i].hips.y() -= standing_height;
    stances[i].heading = unwrapped(heading_of(forward[i]), i > 0 ? stances[i - 1].heading : 0);
  });

  for (const Side side : sides) {
    each_frame([&](std::size_t i) { samples[i] = miss(view, frames[i], bodies[i], ankles, side); });
    const auto foot_detail = detail(samples, foot_detail_period);
    each_frame([&](std::size_t i) { samples[i] = foot_turn(view, frames[i], bodies[i], side, stances[i].heading); });
    const auto turns = smooth(samples, heading_period);
    each_frame([&](std::size_t i) {
      Foot& foot = stances[i].feet[side];
      foot.ankle = view.on_stage(bodies[i].joint(ankles, side) + foot_detail[i]);
      foot.heading = stances[i].heading + turns[i].x();
      foot.pitch = hanging_pitch(view, bodies[i], side, foot.heading);
    });
  }
  if (!scene.has_legs) {
    stand_on_unseen_legs(stances);
  }
  return stances;
}

}  // namespace sugatami::center
