#include "center/solver/fit.hpp"

#include <algorithm>
#include <cmath>

#include "center/solver/excerpts.hpp"
#include "center/solver/first_guess.hpp"
#include "center/solver/priors.hpp"
#include "center/solver/sighting.hpp"
#include "center/solver/terms.hpp"

namespace sugatami::center {
namespace {

constexpr int refining_rounds = 6;
constexpr int tracking_rounds = 8;
constexpr float settling_share = 0.6F;  // of the rounds, in which the slack runs out
constexpr float refining_slack = 0.3F;
constexpr float tracking_slack = 0.5F;
constexpr float refining_tilt = 0.005F;  // radians that the tilt may still change

// A long shot is tracked window by window. Both count moments.
constexpr std::size_t window_length = 300;
constexpr std::size_t window_overlap = 15;

constexpr std::size_t least_leg_moments = 15;  // to find the floor by; or a quarter of a shorter shot

struct Pass {
  int rounds = 0;
  float slack = 1;
  Trust trust{};
  const Prior* prior = nullptr;  ///< Without one, the constants stay as they are.
  float lens_pressure = 0;       ///< A force on log_focal for each moment.
};

// The lens shows only in small disagreements between depths, and what dancers usually do would drown those: a raised
// heel, taken to be on the floor, moves the foot back by several times its height. So habits count for less while the
// lens is sought, and far less where a 3D pose can hold the body in shape.
//
// A shorter lens also shrinks every depth, and with it the energy of every habit. The marginal likelihood would
// offset that with the volume of bodies that fit, which grows with the lens; the pressure stands in for that term.
constexpr Pass lens_from_pose{
    .rounds = 12,
    .trust = {.bones = 0.5F, .posture = 0.5F, .inertia = 0.7F, .balance = 0.1F, .grip = 0.25F, .floor = 0.1F},
    .lens_pressure = 0.025F};
constexpr Pass lens_from_image{
    .rounds = 12, .trust = {.bones = 0.4F, .posture = 0.6F, .balance = 0.5F, .grip = 0.7F}, .lens_pressure = 0.4F};

void settle(Scene& scene, Springs& springs, Run moving, const Pass& pass) {
  for (int i = 0; i < pass.rounds; ++i) {
    const float progress = static_cast<float>(i) / (settling_share * static_cast<float>(pass.rounds));
    const Round round{View(scene.constants), pass.trust, pass.slack * square(std::max(1 - progress, 0.0F)),
                      scene.has_legs};
    springs.begin(moving, pass.prior);
    springs.push(log_focal, pass.lens_pressure * static_cast<float>(moving.size()));
    // The springs of the moment before also reach into the window.
    for (std::size_t moment = moving.first - std::min<std::size_t>(moving.first, 1); moment < moving.end; ++moment) {
      springs.go_to(moment);
      add_image_springs(springs, round);
      add_pose_springs(springs, scene.pose_source);
      add_bone_springs(springs, round);
      add_posture_springs(springs, round);
      add_floor_springs(springs, round);
      add_motion_springs(springs, round);
    }
    springs.relax();
  }
}

/// Finds the lens, and then everything else with the lens held.
void calibrate(Scene& scene, Prior prior) {
  const Run all{.end = scene.moments.size()};
  Springs springs(scene);
  scene.constants[camera_height] = guess_camera_height(scene);
  Pass lens_pass = scene.pose_source == keypoints::PoseSource::lifted ? lens_from_pose : lens_from_image;
  lens_pass.prior = &prior;
  settle(scene, springs, all, lens_pass);
  prior.expect(log_focal, scene.constants[log_focal], Prior::certain);
  prior.expect(tilt, scene.constants[tilt], refining_tilt);
  settle(scene, springs, all, {.rounds = refining_rounds, .slack = refining_slack, .prior = &prior});
}

void track(Scene& scene) {
  Springs springs(scene);
  const std::size_t count = scene.moments.size();
  for (std::size_t first = 0; first + window_overlap < count; first += window_length - window_overlap) {
    settle(scene, springs, {first, std::min(first + window_length, count)},
           {.rounds = tracking_rounds, .slack = tracking_slack});
  }
}

}  // namespace

Scene fit_scene(const std::vector<Frame>& frames, keypoints::PoseSource source, const LensFacts& lens) {
  const auto with_legs = static_cast<std::size_t>(std::ranges::count_if(frames, shows_legs));
  Scene scene{.pose_source = source, .has_legs = with_legs >= std::min((frames.size() + 3) / 4, least_leg_moments)};
  scene.moments.reserve(frames.size());
  for (const Frame& frame : frames) {
    scene.moments.push_back({.seen = frame, .follows = !scene.moments.empty()});
  }
  const Prior prior = prior_for(scene, lens);
  scene.constants = prior.mean;
  guess_bodies(scene);
  if (scene.moments.size() <= most_excerpt_moments) {
    calibrate(scene, prior);
    return scene;
  }
  Scene excerpts = excerpts_of(scene);
  calibrate(excerpts, prior);
  scene.constants = excerpts.constants;
  guess_bodies(scene);
  track(scene);
  return scene;
}

}  // namespace sugatami::center
