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

constexpr int calibrating_rounds = 12;
constexpr int tracking_rounds = 8;
constexpr float settling_share = 0.6F;  // of the rounds, in which the slack runs out
constexpr float tracking_slack = 0.4F;

// Bodies are tracked window by window. Both count moments.
constexpr std::size_t window_length = 300;
constexpr std::size_t window_overlap = 15;

constexpr std::size_t least_leg_moments = 15;  // to find the floor by; or a quarter of a shorter shot

struct Pass {
  int rounds = 0;
  float slack = 1;
  Trust trust{};
  float lens_pressure = 0;  ///< A force on log_focal for each moment.
};

// The lens shows only in small disagreements between depths, and what dancers usually do would drown those: a raised
// heel, taken to be on the floor, moves the foot back by several times its height. So habits count for less while the
// constants are sought, and far less where a 3D pose can hold the body in shape.
//
// A shorter lens also shrinks every depth, and with it the energy of every habit. The marginal likelihood would
// offset that with the volume of bodies that fit, which grows with the lens; the pressure stands in for that term.
constexpr Pass calibrating_with_pose{
    .rounds = calibrating_rounds,
    .trust =
        {.bones = 0.5F, .posture = 0.31F, .inertia = 0.7F, .calm = 0, .balance = 0.15F, .grip = 0.41F, .floor = 0.12F},
    .lens_pressure = 0.022F};
constexpr Pass calibrating_without_pose{
    .rounds = calibrating_rounds,
    .trust = {.bones = 0.55F, .posture = 0.6F, .calm = 0, .balance = 0.5F, .grip = 0.7F, .floor = 0.75F},
    .lens_pressure = 0.3F};

constexpr Pass tracking_with_pose{
    .rounds = tracking_rounds, .slack = tracking_slack, .trust = {.bones = 1.7F, .inertia = 1.2F}};
constexpr Pass tracking_without_pose{.rounds = tracking_rounds, .slack = tracking_slack};

/// MediaPipe's depths are too loose to hold the body in shape.
bool has_firm_pose(const Scene& scene) { return scene.pose_source == keypoints::PoseSource::lifted; }

/// Without a prior, the constants stay as they are.
void settle(Scene& scene, Springs& springs, Run moving, const Pass& pass, const Prior* prior) {
  for (int i = 0; i < pass.rounds; ++i) {
    const float progress = static_cast<float>(i) / (settling_share * static_cast<float>(pass.rounds));
    const Round round{View(scene.constants), pass.trust, pass.slack * square(std::max(1 - progress, 0.0F)),
                      scene.has_legs};
    springs.begin(moving, prior);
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

/// Finds the constants.
void calibrate(Scene& scene, const Prior& prior) {
  Springs springs(scene);
  scene.constants[camera_height] = guess_camera_height(scene);
  settle(scene, springs, {.end = scene.moments.size()},
         has_firm_pose(scene) ? calibrating_with_pose : calibrating_without_pose, &prior);
}

/// Finds the bodies, with the constants held.
void track(Scene& scene) {
  Springs springs(scene);
  for (Run window; window.end < scene.moments.size(); window.first += window_length - window_overlap) {
    window.end = std::min(window.first + window_length, scene.moments.size());
    settle(scene, springs, window, has_firm_pose(scene) ? tracking_with_pose : tracking_without_pose, nullptr);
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
  } else {
    Scene excerpts = excerpts_of(scene);
    calibrate(excerpts, prior);
    scene.constants = excerpts.constants;
    guess_bodies(scene);
  }
  track(scene);
  return scene;
}

}  // namespace sugatami::center
