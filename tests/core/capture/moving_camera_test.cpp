#include <catch2/generators/catch_generators.hpp>

#include "capture/captured.hpp"
#include "capture/image_space.hpp"
#include "capture/steadying.hpp"
#include "math/series.hpp"

namespace sugatami::capture {
namespace {

using namespace testing;
using Eigen::Vector2f;
using Eigen::Vector3f;

constexpr float rough_travel = 15;  // cm; the pan below would put the dancer about 45 out

const simulation::Camera camera;
const Settings true_lens{.fov_degrees = camera.fov_degrees};
const float focal_length = focal_length_of(camera.fov_degrees) * camera.image_size.maxCoeff();

/// The clip as a camera would see it that pans and zooms by so much between 1 and 3 seconds.
keypoints::Clip through_moving_camera(const simulation::Motion& motion, float pan, float zoom, bool tracked) {
  keypoints::Clip clip = detected(motion);
  clip.camera_fov = tracked ? camera.fov_degrees : 0;
  for (keypoints::Frame& frame : clip.frames) {
    const float share = math::ease(static_cast<float>(frame.seconds - 1) / 2);
    const keypoints::CameraMotion moved{.pan = share * pan, .zoom = std::pow(zoom, share)};
    frame.camera = tracked ? std::optional(moved) : std::nullopt;
    for (auto& [pixel, confidence] : frame.image) {
      const Vector2f point = pixel - camera.image_size / 2;
      const Vector3f ray = turn_of(moved).inverse() * Vector3f(point.x(), -point.y(), focal_length);
      pixel = camera.image_size / 2 + moved.zoom * focal_length / ray.z() * Vector2f(ray.x(), -ray.y());
    }
  }
  return clip;
}

simulation::Motion marking_time() {
  return simulation::walk({.seconds = 4, .speed = 0, .lift = 0.15F, .width = 0.12F});
}

}  // namespace

TEST_CASE("a tracked pan and zoom are undone, and the views put the hips back on the picture", "[capture]") {
  const simulation::Motion walk = simulation::walk({.seconds = 4, .speed = 0.9F, .heading = -1.3F});
  keypoints::Clip clip = through_moving_camera(walk, 0.3F, 1.3F, true);
  clip.frames[0].camera = clip.frames[60].camera = clip.frames.back().camera = std::nullopt;
  const Performance performance = captured(clip, true_lens);
  CHECK(std::abs(hips_at(performance, 119).norm() / (leg_cm * 0.9F * 4) - 1) < 0.08F);
  CHECK(performance.unreliable.empty());
  for (const std::size_t i : {0, 60, 119}) {
    const auto& [rotation, position, pixels] = performance.samples[i].view;
    const Vector3f hips = simulation::motion_of({&performance.samples[i], 1}, {})[0][skeleton::Human::pelvis].position;
    const Vector2f point = pixels * (rotation.inverse() * (hips - position)).hnormalized();
    const auto& image = clip.frames[i].image;
    const Vector2f seen = (image[keypoints::Joint::left_hip].pixel + image[keypoints::Joint::right_hip].pixel) / 2;
    CHECK((camera.image_size / 2 + Vector2f(point.x(), -point.y()) - seen).norm() < 12);
  }
}

TEST_CASE("a fixed camera comes out exactly fixed, tracked or not", "[capture]") {
  const Performance performance = captured(through_moving_camera(marking_time(), 0, 1, GENERATE(false, true)));
  const View& first = performance.samples.front().view;
  for (const Sample& sample : performance.samples) {
    CHECK((sample.view.rotation == first.rotation && sample.view.focal_length == first.focal_length));
  }
}

TEST_CASE("planted feet that glide show a pan, which is undone and reported", "[capture]") {
  const simulation::Motion motion = GENERATE(marking_time(), standing(4));
  const Performance performance = captured(through_moving_camera(motion, 0.25F, 1, false), true_lens);
  const simulation::Score score = score_of(performance, motion);
  CHECK(score.across < 3);
  CHECK(score.travel < rough_travel);
  CHECK(is_flagged(performance, Reason::camera_moved, 60));
  CHECK_FALSE(is_flagged(performance, Reason::camera_moved, 5));
}

TEST_CASE("a runner whom the camera keeps in the middle is reported as sliding", "[capture]") {
  simulation::Motion motion = simulation::walk({.seconds = 4, .speed = 2.5F, .heading = 1.5F});
  for (skeleton::HumanPose& pose : motion) {
    const Vector3f travel = pose[skeleton::Human::pelvis].position.cwiseProduct(Vector3f(1, 0, 1));
    pose = simulation::moved(pose, Eigen::Quaternionf::Identity(), Vector3f::Zero(), -travel);
  }
  CHECK(is_flagged(captured(detected(motion), true_lens), Reason::feet_slide, 60));
}

TEST_CASE("planted feet that spread show a zoom, which is mostly undone and reported", "[capture]") {
  const Performance performance = captured(through_moving_camera(standing(4), 0, 1.8F, false), true_lens);
  CHECK(score_of(performance, standing(4)).travel < 25);  // cm, of about 70
  CHECK(is_flagged(performance, Reason::camera_moved, 60));
}

TEST_CASE("a move that the film showed, but did not measure, is reported as the film gave it", "[capture]") {
  keypoints::Clip clip = through_moving_camera(marking_time(), 0.04F, 1, false);
  clip.camera_moves = {{1, 3}, {50, 60}};
  const Performance performance = captured(clip);
  CHECK(score_of(performance, marking_time()).across < 3);
  REQUIRE(performance.unreliable.size() == 1);
  CHECK(performance.unreliable[0].reason == Reason::camera_moved);
  CHECK(performance.unreliable[0].first == 30);
  CHECK(performance.unreliable[0].last == 90);
}

}  // namespace sugatami::capture
