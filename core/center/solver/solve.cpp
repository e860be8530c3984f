#include "center/solver/solve.hpp"

#include <algorithm>

#include "center/solver/fit.hpp"
#include "center/solver/picture.hpp"
#include "center/solver/resample.hpp"
#include "center/solver/series.hpp"
#include "center/solver/sighting.hpp"
#include "center/solver/stances.hpp"
#include "center/solver/strays.hpp"
#include "center/solver/swaps.hpp"

namespace sugatami::center {

Result<Solution> solve(const keypoints::Clip& clip, const SolveSettings& settings) {
  const Vector2f size = picture_size(clip);
  std::vector<Frame> frames = in_image_space(clip, size);
  if (std::ranges::count_if(frames, shows_torso) < 2) {
    return refuse({.code = ErrorCode::no_person});
  }
  Solution solution;
  drop_stale_points(frames);
  solution.mended_swaps = mend_swaps(frames);
  drop_stray_points(frames);

  const double start = frames.front().seconds;
  const double seconds = frames.back().seconds - start;
  const auto moments = static_cast<std::size_t>(std::lround(seconds * moments_per_second)) + 1;
  const auto count = static_cast<std::size_t>(std::lround(seconds * frames_per_second)) + 1;
  const Scene scene =
      fit_scene(resample(frames, start, 1.0 / moments_per_second, moments), clip.pose_source, settings.fov_degrees);
  solution.frames = stances_of(scene, resample(frames, start, 1 / frames_per_second, count));

  const Vector3f origin(solution.frames[0].hips.x(), 0, solution.frames[0].hips.z());
  for (Stance& stance : solution.frames) {
    stance.hips -= origin;
    for (Foot& foot : stance.feet) {
      foot.ankle -= origin;
      foot.ankle.y() = std::max(foot.ankle.y(), 0.0F);
    }
  }
  solution.camera = {.fov_degrees = 2 * std::atan(0.5F / View(scene.constants).focal) / degree,
                     .tilt_degrees = scene.constants[tilt] / degree,
                     .roll_degrees = scene.constants[roll] / degree,
                     .position = Eigen::Vector3d(-origin.x(), scene.constants[camera_height], -origin.z()),
                     .image_size = size.cast<double>()};
  solution.torso_length = scene.constants[torso_length];
  solution.hip_width = scene.constants[hip_width];
  return solution;
}

}  // namespace sugatami::center
