#include "video/background.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <functional>
#include <numbers>
#include <vector>

#include "scenery.hpp"
#include "video/camera_path.hpp"

namespace sugatami::video {
namespace {

using keypoints::CameraMotion;
using test::Shot;
using Script = std::function<Shot(float frame)>;

constexpr double pixel = 1.0 / test::width;

std::vector<double> times_of(int first, int last) {
  std::vector<double> times;
  for (int frame = first; frame <= last; ++frame) {
    times.push_back(frame / 30.0);
  }
  return times;
}

/// Backwards if `last` is the earlier.
std::vector<Link> track(const Script& script, int first, int last, std::vector<Link> links = {}) {
  BackgroundTracker tracker;
  const int step = last < first ? -1 : 1;
  for (int frame = first; frame != last + step; frame += step) {
    const Shot shot = script(static_cast<float>(frame));
    if (const auto link = tracker.track(frame / 30.0, test::photograph(shot), shot.dancer)) {
      links.push_back(*link);
    }
  }
  return links;
}

CameraPath path_of(const Script& script, int last) {
  return solve_camera_path(times_of(0, last), {}, track(script, 0, last));
}

Homography view_of(const CameraMotion& camera, double focal) {
  return Motion{camera.pan, camera.tilt, camera.roll, camera.zoom, focal}.homography();
}

Homography view_in(const CameraPath& path, std::size_t frame) {
  REQUIRE(path.frames[frame]);
  return view_of(*path.frames[frame], 0.5 / std::tan(path.fov / 2 * std::numbers::pi / 180));
}

double worst_error(const CameraPath& path, const Script& script) {
  double worst = 0;
  for (std::size_t frame = 0; frame < path.frames.size(); ++frame) {
    const Shot shot = script(static_cast<float>(frame));
    worst = std::max(worst, displacement(view_in(path, frame) * view_of(shot.camera, shot.focal).inverse()));
  }
  return worst;
}

bool is_exactly_fixed(const std::optional<CameraMotion>& camera) {
  return camera && camera->pan == 0 && camera->tilt == 0 && camera->roll == 0 && camera->zoom == 1;
}

Shot wandering(float frame) {
  return {.camera = {0.05F * std::sin(frame / 3), 0.002F * frame, -0.002F * frame, 1 + 0.006F * frame},
          .dancer = test::standing_at(70 + 3 * frame)};
}

}  // namespace

TEST_CASE("pan, tilt, roll and zoom are measured to a fraction of a pixel", "[video]") {
  const CameraPath path = path_of(wandering, 15);
  CHECK(worst_error(path, wandering) < 0.3 * pixel);
  REQUIRE(path.moves.size() == 1);
}

TEST_CASE("runs in either direction join where they share a frame", "[video]") {
  const auto links = track(wandering, 0, 4, track(wandering, 8, 4, track(wandering, 8, 12)));
  CHECK(worst_error(solve_camera_path(times_of(0, 12), {}, links), wandering) < 0.5 * pixel);

  SECTION("and a trimmed film or a new shot starts from no motion") {
    const std::vector cuts{9 / 30.0};
    const CameraPath path = solve_camera_path(times_of(2, 12), cuts, links);
    CHECK(is_exactly_fixed(path.frames[0]));
    CHECK_FALSE(is_exactly_fixed(path.frames[6]));
    CHECK(is_exactly_fixed(path.frames[7]));
  }
}

TEST_CASE("a fixed camera is exactly fixed, whatever the dancer and the lights do", "[video]") {
  const bool is_masked = GENERATE(true, false);
  BackgroundTracker tracker;
  std::vector<Link> links;
  for (int frame = 0; frame <= 8; ++frame) {
    const Shot shot{.light = frame % 2 == 0 ? 1 : 0.5F, .dancer = test::standing_at(60 + static_cast<float>(frame))};
    if (const auto link = tracker.track(frame / 30.0, test::photograph(shot), is_masked ? shot.dancer : std::nullopt)) {
      links.push_back(*link);
    }
  }
  const CameraPath path = solve_camera_path(times_of(0, 8), {}, links);
  CHECK(std::ranges::all_of(path.frames, is_exactly_fixed));
  CHECK(path.fov == usual_fov);
  CHECK(path.moves.empty());
}

TEST_CASE("a wide pan shows the lens, and coming back leaves no drift", "[video]") {
  const float focal = GENERATE(0.6F, 1.0F);
  const Script script = [&](float frame) {
    return Shot{.camera = {.pan = 0.2F * (1 - std::cos(frame * std::numbers::pi_v<float> / 15))}, .focal = focal};
  };
  const CameraPath path = path_of(script, 30);
  CHECK(std::abs(path.fov - 2 * std::atan(0.5 / focal) * 180 / std::numbers::pi) < 2);
  CHECK(std::abs(path.frames[15]->pan - 0.4F) < 0.015F);
  CHECK(displacement(view_in(path, 30)) < 0.05 * pixel);
}

TEST_CASE("a jerk of a tenth of the picture is followed", "[video]") {
  const Script script = [](float frame) { return Shot{.camera = {.pan = frame < 2 ? 0 : 0.13F}}; };
  CHECK(worst_error(path_of(script, 3), script) < 0.5 * pixel);
}

TEST_CASE("a swaying camera is measured at the dancer's feet, not at the wall", "[video]") {
  constexpr float sway = 0.06F;
  const Script script = [](float frame) { return Shot{.sway = sway * frame / 4, .dancer = test::standing_at(96)}; };
  const double at_feet = -transformed(view_in(path_of(script, 4), 4), {0, -0.2}).x() / usual_focal;
  CHECK(std::abs(at_feet - sway / 4) < 0.4 * (sway / 4 - sway / 7));
}

TEST_CASE("a plain wall gives no motion, even with a dancer who is not masked", "[video]") {
  BackgroundTracker tracker;
  for (int frame = 0; frame < 4; ++frame) {
    const Shot shot{.room = 0, .dancer = test::standing_at(60 + static_cast<float>(frame))};
    CHECK_FALSE(tracker.track(frame, test::photograph(shot), std::nullopt));
  }
  CHECK_FALSE(solve_camera_path(times_of(0, 3), {}, {}).frames[2]);
}

TEST_CASE("the path goes on after a blackout, and after a change of scenery", "[video]") {
  const Script script = [](float frame) {
    return Shot{.camera = {.pan = 0.004F * std::min(frame, 6.0F)},
                .room = frame < 7 ? 1U : 2U,
                .light = frame == 3 ? 0.0F : 1.0F};
  };
  const CameraPath path = path_of(script, 9);
  CHECK_FALSE(path.frames[3]);
  CHECK(std::abs(path.frames[9]->pan - 0.024F) < 0.001F);
}

TEST_CASE("moves are marked from about their start to about their end", "[video]") {
  std::vector<Link> links;
  for (int frame = 1; frame <= 150; ++frame) {
    const double pan = 0.002 * (std::clamp(frame, 30, 60) + std::clamp(frame, 110, 120) - 140);
    links.push_back({0, frame / 30.0, {.pan = pan}});
  }
  const auto moves = solve_camera_path(times_of(0, 150), {}, links).moves;
  REQUIRE(moves.size() == 2);
  CHECK(std::abs(moves[0].from - 1) < 0.35);
  CHECK(std::abs(moves[0].to - 2) < 0.35);
}

}  // namespace sugatami::video
