#include "center/solver/solve.hpp"

#include <algorithm>
#include <cmath>

#include "center/solver/doubts.hpp"
#include "center/solver/feet.hpp"
#include "center/solver/fit.hpp"
#include "center/solver/picture.hpp"
#include "center/solver/plausibility.hpp"
#include "center/solver/resample.hpp"
#include "center/solver/shots.hpp"
#include "center/solver/sighting.hpp"
#include "center/solver/stances.hpp"
#include "center/solver/strays.hpp"
#include "center/solver/swaps.hpp"
#include "keypoints/limits.hpp"

namespace sugatami::center {
namespace {

/// The times at which one shot ends and another begins. Each is also a doubt.
std::vector<double> find_breaks(const keypoints::Clip& clip, std::span<const Frame> frames, Doubts& doubts) {
  std::vector<double> breaks = find_leaps(frames);
  breaks.insert(breaks.end(), clip.cuts.begin(), clip.cuts.end());
  for (const double cut : breaks) {
    doubts.add(Doubt::cut, cut, cut + joining_seconds);
  }
  for (const auto& [from, to] : clip.camera_moves) {
    doubts.add(Doubt::camera_moved, from, to);
    breaks.insert(breaks.end(), {from, to});
  }
  return breaks;
}

/// `shift` is where the foot of the camera ended up on the stage.
void describe(Solution& solution, const Constants& constants, const Vector3f& shift) {
  solution.camera.fov_degrees = 2 * std::atan(0.5F / View(constants).focal) / degree;
  solution.camera.tilt_degrees = constants[tilt] / degree;
  solution.camera.roll_degrees = constants[roll] / degree;
  solution.camera.position = {shift.x(), constants[camera_height], shift.z()};
  solution.torso_length = constants[torso_length];
  solution.hip_width = constants[hip_width];
}

bool is_finite(const Stance& stance) {
  const auto& [a, b] = stance.feet;
  return std::isfinite((stance.hips + a.ankle + b.ankle).sum() + stance.heading + a.heading + b.heading + a.pitch +
                       b.pitch);
}

}  // namespace

Result<Solution> solve(const keypoints::Clip& clip, const SolveSettings& settings) {
  const Vector2f size = picture_size(clip);
  std::vector<Frame> frames = in_image_space(clip, size);
  if (std::ranges::count_if(frames, shows_torso) < 2) {
    return refuse({.code = ErrorCode::no_person});
  }
  if (frames.back().seconds > 60.0 * keypoints::max_minutes) {
    return refuse({.code = ErrorCode::clip_too_long, .limit = keypoints::max_minutes});
  }
  if (!looks_like_a_body(frames)) {
    return refuse({.code = ErrorCode::not_a_body});
  }

  Solution solution{.camera = {.image_size = size.cast<double>()}, .legs_in_view = false};
  drop_stale_points(frames);
  solution.mended_swaps = mend_swaps(frames);
  drop_stray_points(frames);
  solution.used_pose = pose_matches_image(frames);
  const auto source = solution.used_pose ? clip.pose_source : keypoints::PoseSource::none;

  const LensFacts lens{.fov_degrees = settings.fov_degrees, .diagonal = (size / size.maxCoeff()).norm()};
  const std::size_t frame_count = frame_at(frames.back().seconds) + 1;
  Doubts doubts(frame_count);
  std::size_t longest_shot = 0;
  for (const auto shot : split_into_shots(frames, find_breaks(clip, frames, doubts))) {
    const std::size_t first = frame_at(shot.front().seconds);
    const std::size_t count = frame_at(shot.back().seconds) + 1 - first;
    const double start = static_cast<double>(first) / frames_per_second;
    const auto moments = static_cast<std::size_t>(std::ceil(moment_at_frame(count - 1))) + 1;
    const Scene scene = fit_scene(resample(shot, start, 1.0 / moments_per_second, moments), source, lens);
    const auto stances = stances_of(scene, resample(shot, start, 1 / frames_per_second, count));
    const Vector3f shift = append_shot(solution.frames, stances, first);
    doubts.add_shot(scene, first, count);
    solution.legs_in_view = solution.legs_in_view || scene.has_legs;
    if (count > longest_shot) {
      longest_shot = count;
      describe(solution, scene.constants, shift);
    }
  }
  if (doubts.mostly_unexplained() || !std::ranges::all_of(solution.frames, is_finite)) {
    return refuse({.code = ErrorCode::not_a_body});
  }
  solution.frames.resize(frame_count, Stance(solution.frames.back()));
  plant_feet(solution.frames);
  solution.unreliable = doubts.spans();
  return solution;
}

}  // namespace sugatami::center
