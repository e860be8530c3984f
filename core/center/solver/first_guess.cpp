#include "center/solver/first_guess.hpp"

#include <algorithm>

#include "center/solver/facing.hpp"
#include "center/solver/flight.hpp"
#include "center/solver/pose.hpp"
#include "center/solver/series.hpp"
#include "center/solver/sighting.hpp"
#include "center/solver/vigour.hpp"

namespace sugatami::center {
namespace {

constexpr float size_period = 4.6F;  // seconds
constexpr float path_period = 2.4F;  // moments

// A stance at ease, in legs. The knees start bent, since a straight one has no way to fold.
constexpr float easy_height = 0.97F;
constexpr float easy_knee = 0.1F;

// Bounds on an apparent leg, in long sides, for where its curve swings wide in a gap.
constexpr float smallest_leg = 3e-4F;
constexpr float largest_leg = 20;

void measure_apparent_legs(Scene& scene) {
  std::vector<Sample> sizes;
  for (const Moment& moment : scene.moments) {
    const float leg = apparent_leg(moment.seen, scene.constants[torso_length]);
    sizes.push_back(leg > 0 ? Sample{.value = {std::log(leg), 0, 0}, .weight = 1} : Sample{});
  }
  const auto curve = smooth(sizes, size_period * moments_per_second);
  for (std::size_t i = 0; i < curve.size(); ++i) {
    scene.moments[i].apparent_leg = std::clamp(std::exp(curve[i].x()), smallest_leg, largest_leg);
  }
}

/// A dancer who stands at ease, from the hips.
Body plain_stance(const Constants& constants, const View& view, const Vector3f& ray, float facing) {
  const float heading = facing + view.heading_to_camera(ray);
  const Vector3f leftward = view.direction_in_camera(leftward_at(heading));
  const Vector3f forward = view.direction_in_camera(forward_at(heading));
  const Vector3f hip_half = constants[hip_width] / 2 * leftward;
  Body body;
  body.vectors << constants[torso_length] * view.up, Vector3f::Zero(), easy_knee * forward - easy_height / 2 * view.up,
      -easy_height * view.up, constants[shoulder_width] / 2 * leftward, hip_half, hip_half, hip_half;
  return body;
}

}  // namespace

void guess_bodies(Scene& scene) {
  measure_apparent_legs(scene);
  find_flight(scene);
  measure_vigour(scene);
  const View view(scene.constants);
  const std::vector<float> facing = find_facing(scene);

  std::vector<Sample> hip_samples;
  for (const Moment& moment : scene.moments) {
    const auto middle = seen_middle(moment.seen, hips);
    hip_samples.push_back(middle ? Sample{view.at_depth(*middle, view.focal / moment.apparent_leg), 1} : Sample{});
  }
  const auto hip_path = smooth(hip_samples, path_period);

  for (std::size_t i = 0; i < scene.moments.size(); ++i) {
    Moment& moment = scene.moments[i];
    const Vector3f ray = hip_path[i].normalized();
    const Body plain = plain_stance(scene.constants, view, ray, facing[i]);
    const Body posed = scene.pose_source == keypoints::PoseSource::none
                           ? plain
                           : corrected_pose(moment.seen, ray, scene.constants).value_or(plain);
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
  const View view(scene.constants);
  std::vector<float> drops;
  drops.reserve(scene.moments.size());
  for (const Moment& moment : scene.moments) {
    drops.push_back(-view.lower_ankle_rise(moment.body));
  }
  return median(std::move(drops));
}

}  // namespace sugatami::center
