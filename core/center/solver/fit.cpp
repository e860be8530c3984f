#include "center/solver/fit.hpp"

#include <algorithm>

#include "center/solver/first_guess.hpp"
#include "center/solver/sighting.hpp"
#include "center/solver/terms.hpp"

namespace sugatami::center {
namespace {

constexpr int calibration_rounds = 20;
constexpr int tracking_rounds = 8;
constexpr float settling_share = 0.6F;  // of the rounds, in which the slack runs out

// The constants of a long shot are fitted to excerpts, and then its bodies window by window. All count moments.
constexpr std::size_t excerpt_length = 60;
constexpr std::size_t excerpt_count = 10;
constexpr std::size_t window_length = 300;
constexpr std::size_t window_overlap = 15;

void settle(Scene& scene, Springs& springs, Run moving, const Prior* prior, int rounds) {
  for (int i = 0; i < rounds; ++i) {
    const float progress = static_cast<float>(i) / (settling_share * static_cast<float>(rounds));
    const Round round{.view = View(scene.constants), .slack = square(std::max(1 - progress, 0.0F))};
    springs.begin(moving, prior);
    // The springs of the moment before also reach into the window.
    for (std::size_t moment = moving.first - std::min<std::size_t>(moving.first, 1); moment < moving.end; ++moment) {
      springs.go_to(moment);
      add_image_springs(springs, round);
      add_pose_springs(springs, scene.pose_source);
      add_anatomy_springs(springs, round);
      add_floor_springs(springs, round);
      add_motion_springs(springs, round);
    }
    springs.relax();
  }
}

void calibrate(Scene& scene, const Prior& prior) {
  scene.constants[camera_height] = guess_camera_height(scene);
  Springs springs(scene);
  settle(scene, springs, {.end = scene.moments.size()}, &prior, calibration_rounds);
}

/// Stretches spread evenly over the moments that show the most of the dancer.
Scene excerpts_of(const Scene& scene) {
  std::vector<std::size_t> useful;
  for (const auto shows : {shows_legs, shows_torso}) {
    if (useful.size() < excerpt_length) {
      useful.clear();
      for (std::size_t i = 0; i < scene.moments.size(); ++i) {
        if (shows(scene.moments[i].seen)) {
          useful.push_back(i);
        }
      }
    }
  }
  Scene excerpts{.constants = scene.constants, .pose_source = scene.pose_source};
  const std::size_t stride = std::max(excerpt_length, (useful.size() + excerpt_count - 1) / excerpt_count);
  for (std::size_t i = 0; i < useful.size(); ++i) {
    if (i % stride < excerpt_length) {
      excerpts.moments.push_back(scene.moments[useful[i]]);
      excerpts.moments.back().follows = i > 0 && (i - 1) % stride < excerpt_length && useful[i - 1] + 1 == useful[i];
    }
  }
  return excerpts;
}

void track(Scene& scene) {
  Springs springs(scene);
  const std::size_t count = scene.moments.size();
  for (std::size_t first = 0; first + window_overlap < count; first += window_length - window_overlap) {
    settle(scene, springs, {first, std::min(first + window_length, count)}, nullptr, tracking_rounds);
  }
}

}  // namespace

Scene fit_scene(const std::vector<Frame>& frames, keypoints::PoseSource source, std::optional<double> fov_degrees) {
  Scene scene{.pose_source = source};
  scene.moments.reserve(frames.size());
  for (const Frame& frame : frames) {
    scene.moments.push_back({.seen = frame, .follows = !scene.moments.empty()});
  }
  const Prior prior = prior_for(scene, fov_degrees);
  scene.constants = prior.mean;
  guess_bodies(scene);
  if (scene.moments.size() <= excerpt_count * excerpt_length) {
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
