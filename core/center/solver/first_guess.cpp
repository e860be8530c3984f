#include "center/solver/first_guess.hpp"

#include <algorithm>

#include "center/solver/facing.hpp"
#include "center/solver/pose.hpp"
#include "center/solver/series.hpp"
#include "center/solver/sighting.hpp"

namespace sugatami::center {
namespace {

constexpr float usual_fov = 64.0F;  // degrees: a phone's main camera
constexpr float focal_spread = 0.12F;
constexpr float tilt_spread = 0.2F;
constexpr float roll_spread = 0.03F;
constexpr float pose_depth_prior = 0.05F;
constexpr float lean_spread = 0.15F;
constexpr float thigh_prior = 0.03F;
constexpr float size_period = 1.5F;  // seconds

float log_focal_of(float fov_degrees) { return -std::log(2 * std::tan(fov_degrees * degree / 2)); }

/// The angle of the line from the feet, or else the hips, to the shoulders. A small one is more likely the dancer's
/// own.
float guess_roll(const Scene& scene) {
  constexpr float level_enough = 8 * degree;
  Vector2f up = Vector2f::Zero();
  for (const Moment& moment : scene.moments) {
    if (shows_torso(moment.seen)) {
      up += *seen_middle(moment.seen, shoulders) - *seen_middle(moment.seen, shows_legs(moment.seen) ? ankles : hips);
    }
  }
  const float angle = std::atan2(-up.x(), up.y());
  return angle * ease(std::abs(angle) / level_enough - 0.5F);
}

float guess_pose_leg(const Scene& scene) {
  std::vector<float> legs;
  for (const Moment& moment : scene.moments) {
    if (const auto pose = corrected_pose(moment.seen, Vector3f::UnitZ(), Constants::Zero())) {
      legs.push_back(pose->middle(shoulders).norm() / usual::torso);
    }
  }
  return std::max(median(std::move(legs), 1), 0.01F);
}

void measure_apparent_legs(Scene& scene) {
  std::vector<Sample> sizes;
  for (const Moment& moment : scene.moments) {
    const float leg = apparent_leg(moment.seen, scene.constants[torso_length]);
    sizes.push_back(leg > 0 ? Sample{.value = {std::log(leg), 0, 0}, .weight = 1} : Sample{});
  }
  const auto curve = smooth(sizes, size_period * moments_per_second);
  for (std::size_t i = 0; i < curve.size(); ++i) {
    scene.moments[i].apparent_leg = std::exp(std::clamp(curve[i].x(), -8.0F, 3.0F));
  }
}

/// A dancer who stands at ease, from the hips.
Body plain_stance(const Constants& constants, const View& view, const Vector3f& ray, float facing) {
  const Vector3f on_stage = view.direction_on_stage(ray);
  const float heading = facing + std::atan2(on_stage.x(), on_stage.z());
  const Vector3f leftward = std::cos(heading) * view.across - std::sin(heading) * view.away;
  const Vector3f forward = -std::sin(heading) * view.across - std::cos(heading) * view.away;
  const Vector3f hip_half = constants[hip_width] / 2 * leftward;
  Body body;
  body.vectors << constants[torso_length] * view.up, Vector3f::Zero(), 0.1F * forward - 0.48F * view.up,
      -0.97F * view.up, constants[shoulder_width] / 2 * leftward, hip_half, hip_half, hip_half;
  return body;
}

}  // namespace

Prior prior_for(const Scene& scene, std::optional<double> fov_degrees) {
  Prior prior;
  const auto expect = [&](Constant constant, float mean, float spread) {
    prior.mean[constant] = mean;
    prior.spread[constant] = spread;
  };
  expect(log_focal, log_focal_of(static_cast<float>(fov_degrees.value_or(usual_fov))),
         fov_degrees ? 1e-5F : focal_spread);
  expect(tilt, 5 * degree, tilt_spread);
  const float likely_roll = guess_roll(scene);
  expect(roll, likely_roll, roll_spread + std::abs(likely_roll));
  expect(camera_height, 1.4F, 2);
  expect(thigh_length, usual::thigh, thigh_prior);
  expect(torso_length, usual::torso, 0.05F);
  expect(hip_width, usual::hip_width, 0.04F);
  expect(shoulder_width, usual::shoulder_width, 0.06F);
  expect(log_pose_scale, -std::log(guess_pose_leg(scene)), 0.3F);
  expect(log_pose_depth, 0, pose_depth_prior);
  expect(pose_lean, 0, lean_spread);
  expect(pose_tip, 0, 0.4F);
  return prior;
}

void guess_bodies(Scene& scene) {
  measure_apparent_legs(scene);
  const View view(scene.constants);
  const std::vector<float> facing = find_facing(scene);

  std::vector<Sample> hip_samples;
  for (const Moment& moment : scene.moments) {
    const auto middle = seen_middle(moment.seen, hips);
    hip_samples.push_back(middle ? Sample{view.at_depth(*middle, view.focal / moment.apparent_leg), 1} : Sample{});
  }
  const auto hip_path = smooth(hip_samples, 3);

  for (std::size_t i = 0; i < scene.moments.size(); ++i) {
    Moment& moment = scene.moments[i];
    const Vector3f ray = hip_path[i].normalized();
    const Body plain = plain_stance(scene.constants, view, ray, facing[i]);
    const Body posed = corrected_pose(moment.seen, ray, scene.constants).value_or(plain);
    for (const Pair pair : pairs) {
      const auto place = [&](Side side) -> Vector3f {
        const auto& seen = moment.seen.image[joint_of(pair, side)];
        const Vector3f guess = hip_path[i] + (seen.seen() ? posed : plain).joint(pair, side);
        return seen.seen() ? view.at_depth(seen.pixel, guess.z()) : guess;
      };
      moment.body.place(pair, place(left), place(right));
    }
  }
}

float guess_camera_height(const Scene& scene) {
  const Vector3f up = View(scene.constants).up;
  std::vector<float> drops;
  for (const Moment& moment : scene.moments) {
    drops.push_back(std::abs(up.dot(moment.body.half(ankles))) - up.dot(moment.body.middle(ankles)));
  }
  return median(std::move(drops));
}

}  // namespace sugatami::center
