#include <catch2/generators/catch_generators.hpp>

#include "capture/captured.hpp"
#include "capture/image_size.hpp"
#include "capture/network/features.hpp"
#include "capture/network/network.hpp"
#include "math/series.hpp"
#include "skeleton/rotation.hpp"

namespace sugatami::capture {
namespace {

using namespace testing;
using Eigen::Vector3f;
using math::pi;
using simulation::Key;
using simulation::Motion;
using enum skeleton::Human;

constexpr float good_travel = 4;  // cm
constexpr float good_pose = 8;    // degrees

const Settings true_lens{.fov_degrees = 64};

float turns_made(const Performance& performance) {
  float heading = 0;
  for (const Sample& sample : performance.samples) {
    const Vector3f left = sample.pose[pelvis].rotation * Vector3f::UnitX();
    heading = math::unwrapped(std::atan2(-left.z(), left.x()), heading);
  }
  return heading / (2 * pi);
}

}  // namespace

TEST_CASE("a walker's track and pose are found in any direction", "[capture]") {
  const Motion walk = simulation::walk({.seconds = 2.5, .heading = GENERATE(0.F, 1.6F, 2.6F)});
  const Performance performance = captured(detected(walk), true_lens);
  const simulation::Score score = score_of(performance, walk);
  CHECK(score.travel < good_travel);
  CHECK(score.pose < good_pose);
  CHECK(score.slide < 3);
  CHECK(performance.unreliable.empty());
  CHECK(hips_at(performance, 0).x() == 0);
  CHECK(hips_at(performance, 0).z() == 0);
}

TEST_CASE("each foot is planted while it bears the walker, and not while it swings", "[capture]") {
  const Motion walk = simulation::walk({.heading = 1.2F});
  const Performance performance = captured(detected(walk), true_lens);
  for (std::size_t side = 0; side < 2; ++side) {
    for (std::size_t i = 3; i + 3 < walk.size(); ++i) {
      const auto ankle = on_side(left_ankle, side);
      const float cm = leg_cm * (walk[i + 2][ankle].position - walk[i - 2][ankle].position).norm();
      CAPTURE(side, i);
      CHECK((performance.samples[i].contacts[side].any() ? cm < 20 : cm > 0.1F));
    }
  }
}

TEST_CASE("travel in depth reveals the lens, and standing still does not", "[capture]") {
  const float fov = GENERATE(40.F, 80.F);
  const Performance walked = captured(detected(simulation::walk({.seconds = 4, .heading = 0.3F}),
                                               {.fov_degrees = fov, .position = {0, 1.4F, -420 / fov}}, true));
  CHECK(std::abs(walked.camera.fov_degrees / fov - 1) < 0.2);
  CHECK(walked.camera.fov_measured);
  CHECK_FALSE(captured(detected(standing(), {.fov_degrees = fov})).camera.fov_measured);
}

TEST_CASE("a tilted or rolled camera does not make the dancer climb", "[capture]") {
  // On a straight path, a tilt could stand in for the roll.
  const Motion walk = simulation::walk({.seconds = 5, .turning = 1.2F});
  const Performance performance =
      captured(detected(walk, {.tilt_degrees = 20, .roll_degrees = 8, .position = {0, 3, -5}}), true_lens);
  CHECK(score_of(performance, walk).height < 2);
  CHECK(std::abs(performance.camera.tilt_degrees - 20) < 3);
  CHECK(std::abs(performance.camera.roll_degrees - 8) < 4);
}

TEST_CASE("a held bow, crouch or seat stays over the feet", "[capture]") {
  const Motion motion =
      holding(GENERATE(simulation::bowing(1), simulation::crouching(0.4F), simulation::sitting(0.6F)));
  const simulation::Score score = score_of(captured(detected(motion, {}, true)), motion);
  CHECK(score.travel < 1.5F * good_travel);
  CHECK(score.slide < 1);
}

TEST_CASE("a jump keeps its height, and is not taken for a step back", "[capture]") {
  constexpr float height = 0.4F;
  const simulation::Posture low = simulation::crouching(0.25F);
  const Motion jump =
      simulation::perform(std::to_array<Key>({{}, {low, 0.7F}, {{}, 0.2F}, {.jump = height}, {low, 0.2F}, {{}, 0.7F}}));
  const Performance performance = captured(detected(jump));
  const std::size_t top = frame_at(0.9 + std::sqrt(2 * height / simulation::gravity));
  CHECK(hips_at(performance, top).y() > 0.9F * height * leg_cm);
  CHECK(std::abs(hips_at(performance, top).z()) < 2 * good_travel);
  CHECK_FALSE(performance.samples[top].contacts[0].any());
}

TEST_CASE("lying down is not taken for a rolled camera", "[capture]") {
  const Motion motion = simulation::turned(standing(4), {Vector3f::UnitZ(), pi / 2, 0.5F, 1});
  const Performance performance = captured(detected(motion));
  CHECK(std::abs(performance.camera.roll_degrees) < 3);
  CHECK(score_of(performance, motion).travel < 2 * good_travel);
}

TEST_CASE("a handstand is no cut, and keeps the facing", "[capture]") {
  simulation::Posture reaching;
  reaching.arms.fill({2.9F, 0, 0, 0.15F});
  const Motion motion = simulation::turned(holding(reaching, 3), {Vector3f::UnitX(), -pi, 1.5F, 1.2F});
  const Performance performance = captured(detected(motion));
  CHECK(performance.unreliable.empty());
  CHECK(std::abs(turns_made(performance)) < 0.1F);
  CHECK(score_of(performance, motion).travel < 3 * good_travel);
}

TEST_CASE("a fast spin keeps all its turns", "[capture]") {
  const Performance performance =
      captured(detected(simulation::turned(standing(3), {Vector3f::UnitY(), 8 * pi, 0.4F, 2.2F})));
  CHECK(std::abs(turns_made(performance) - 4) < 0.1F);
  CHECK(performance.mended_swaps == 0);
}

TEST_CASE("a dancer who stands still is at height 0, and does not tremble with the detector", "[capture]") {
  const Performance performance = captured(detected(standing(2)));
  CHECK(hips_at(performance, 30).norm() < 3);
  CHECK(longest_move(performance) < 0.3F);
  CHECK((performance.samples[30].contacts[0].heel && performance.samples[30].contacts[1].toe));
}

TEST_CASE("elbows and knees are hinges that do not bend backward", "[capture]") {
  for (const Sample& sample : captured(detected(simulation::walk({.seconds = 2, .heading = 0.4F}))).samples) {
    const Vector3f knee = skeleton::rotation_vector(sample.pose[right_knee].rotation);
    const Vector3f elbow = skeleton::rotation_vector(sample.pose[left_elbow].rotation);
    CHECK((knee.tail<2>().isZero() && knee.x() < 0.1F));
    CHECK((elbow.x() == 0 && elbow.z() == 0 && elbow.y() > -0.1F));
  }
}

TEST_CASE("any frame rate comes out at 30 a second", "[capture]") {
  const Motion walk = simulation::walk({.seconds = 61.0 / 30, .heading = 1});
  const Performance performance = captured(detected(walk, {.frame_rate = GENERATE(10.0, 25.0, 120.0)}), true_lens);
  CHECK(performance.samples.size() == 61);
  CHECK(score_of(performance, walk).travel < good_travel);
}

TEST_CASE("a long clip is solved window by window with no seam, and reports its progress", "[capture]") {
  const Motion circle = simulation::walk({.seconds = 35, .speed = 1, .turning = 0.8F});
  std::vector<double> shares;
  const Performance performance =
      captured(detected(circle, {.position = {0, 1.4F, -7}}),
               {.fov_degrees = 64, .on_progress = [&](double share) { shares.push_back(share); }});
  CHECK(score_of(performance, circle).travel < good_travel);
  CHECK(longest_move(performance) < 5);
  CHECK(shares.size() > 3);
  CHECK(std::ranges::is_sorted(shares));
  CHECK(shares.back() == 1);
}

TEST_CASE("a frame's estimate is the same in whatever run it is made", "[capture]") {
  const Eigen::MatrixXf features = Eigen::MatrixXf::Random(feature_count, 2 * network_reach + 10);
  std::vector<Estimate> all(2 * network_reach + 10);
  Estimate one;
  estimate(features, 0, all);
  estimate(features, network_reach + 5, {&one, 1});
  CHECK(one.up.value.isApprox(all[network_reach + 5].up.value, 1e-4F));
}

TEST_CASE("a missing image size is guessed from where the points lie", "[capture]") {
  const Eigen::Vector2f size = GENERATE(Eigen::Vector2f(1280, 720), Eigen::Vector2f(1080, 1920));
  keypoints::Clip clip = detected(standing(0.3F), {.image_size = size});
  clip.image_size.reset();
  CHECK(captured(clip).camera.image_size == size.cast<double>());
}

TEST_CASE("a walk that ends near the camera, off to one side, does not enlarge the guessed image", "[capture]") {
  keypoints::Clip clip = detected(simulation::walk({.seconds = 4, .speed = 1.2F, .heading = -0.6F}),
                                  {.image_size = {1280, 720}, .tilt_degrees = 8, .position = {-0.3F, 1.7F, -4.8F}});
  clip.image_size.reset();
  CHECK(image_size_of(clip) == Eigen::Vector2f(1280, 720));
}

}  // namespace sugatami::capture
