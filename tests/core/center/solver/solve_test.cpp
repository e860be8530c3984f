#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>

#include "center/solver/measures.hpp"
#include "center/solver/series.hpp"

namespace sugatami::center {

using namespace testing;
using Catch::Matchers::WithinAbs;
using keypoints::PoseSource;

TEST_CASE("a walker's track is found in any direction", "[solver]") {
  const Dance dance = walk(GENERATE(0.0F, 1.5F, 3.8F));
  const auto source = GENERATE(PoseSource::none, PoseSource::lifted);
  const Solution solution = solved(film(dance, {.noise = poor_detector, .pose_source = source}), {.fov_degrees = 64});
  CHECK(solution.frames.size() == 91);
  CHECK(mean_error(solution, dance) < 6);
  CHECK(solution.frames[0].hips.x() == 0);
  CHECK(solution.frames[0].hips.z() == 0);
  CHECK(solution.legs_in_view);
  CHECK(solution.used_pose == (source == PoseSource::lifted));
  CHECK(solution.unreliable.empty());
}

TEST_CASE("travel in depth reveals the lens", "[solver]") {
  const float fov = GENERATE(48.0F, 80.0F);
  const Filming filming{.fov_degrees = fov, .noise = good_detector, .pose_source = PoseSource::lifted};
  CHECK_THAT(solved(film(walk(0.4F), filming)).camera.fov_degrees, WithinAbs(fov, 6));
}

TEST_CASE("a tilted or rolled camera does not make the dancer climb", "[solver]") {
  const Filming filming = GENERATE(Filming{.tilt_degrees = 30, .camera = {0, 3.5F, -4.5F}},
                                   Filming{.tilt_degrees = -8, .camera = {0, 0.4F, -5}},
                                   Filming{.image_size = {1080, 1920}, .roll_degrees = 35});
  const Dance dance = walk(0.3F);
  const Solution solution = solved(film(dance, filming));
  CHECK(hip_errors(solution, dance).row(1).cwiseAbs().mean() < 3);
  CHECK_THAT(solution.camera.tilt_degrees, WithinAbs(filming.tilt_degrees, 3));
  CHECK_THAT(solution.camera.roll_degrees, WithinAbs(filming.roll_degrees, 2));
  CHECK_THAT(solution.camera.position.y(), WithinAbs(filming.camera.y(), 0.3));
}

TEST_CASE("a bow does not move the dancer forward, though the 3D pose leans", "[solver]") {
  const auto source = GENERATE(PoseSource::none, PoseSource::lifted, PoseSource::mediapipe);
  const Filming filming{.noise = poor_detector, .pose_source = source, .pose_lean = 0.15F, .pose_tip = 0.5F};
  CHECK(hip_errors(solved(film(bow(), filming)), bow()).row(2).cwiseAbs().maxCoeff() < 7);
}

TEST_CASE("a crouch goes down and does not slide", "[solver]") {
  const auto source = GENERATE(PoseSource::none, PoseSource::lifted);
  const auto errors = hip_errors(solved(film(crouch(), {.noise = poor_detector, .pose_source = source})), crouch());
  CHECK(errors.row(1).cwiseAbs().maxCoeff() < 5);
  CHECK(errors.row(2).cwiseAbs().maxCoeff() < 8);
}

TEST_CASE("a jump keeps its height, and is not taken for a step back", "[solver]") {
  const float height = GENERATE(0.2F, 0.5F);
  const auto source = GENERATE(PoseSource::none, PoseSource::lifted);
  const Solution solution = solved(film(jump(height), {.noise = good_detector, .pose_source = source}));
  const Stance& top = solution.frames[45];
  CHECK_THAT(top.hips.y() / height, WithinAbs(1, 0.1));
  CHECK(centimetres * std::abs(top.hips.z()) < 6);
  CHECK_FALSE(top.feet[0].planted);
  CHECK_FALSE(top.feet[1].planted);
}

TEST_CASE("a dancer who stands straight is at height 0", "[solver]") {
  const Solution solution = solved(film(stand(2), {.noise = good_detector}));
  CHECK(mean_error(solution, stand(2)) < 1.5F);
  CHECK_THAT(solution.torso_length, WithinAbs(0.6, 0.03));
  CHECK_THAT(solution.hip_width, WithinAbs(0.22, 0.03));
}

TEST_CASE("a dancer who stands still does not tremble with the detector", "[solver]") {
  const auto source = GENERATE(PoseSource::none, PoseSource::lifted);
  const auto errors = hip_errors(solved(film(stand(4), {.noise = poor_detector, .pose_source = source})), stand());
  const Eigen::Index moves = errors.cols() - 1;
  CHECK((errors.rightCols(moves) - errors.leftCols(moves)).colwise().norm().mean() < 0.4F);
}

TEST_CASE("the heading follows a full turn without wrapping", "[solver]") {
  const auto source = GENERATE(PoseSource::none, PoseSource::lifted);
  const Solution solution = solved(film(turn(), {.noise = good_detector, .pose_source = source}));
  for (std::size_t i = 0; i < solution.frames.size(); i += 10) {
    CHECK_THAT(solution.frames[i].heading, WithinAbs(truth_at(turn(), i).heading, 25 * degree));
  }
}

TEST_CASE("any frame rate comes out at 30 a second", "[solver]") {
  const Dance dance = walk(1, 2);
  keypoints::Clip clip = film(dance, {.frames_per_second = GENERATE(10.0, 25.0, 240.0), .noise = good_detector});
  clip.frames.erase(clip.frames.begin() + 7);
  const Solution solution = solved(clip, {.fov_degrees = 64});
  CHECK(solution.frames.size() == 61);
  CHECK(mean_error(solution, dance) < 4);
}

TEST_CASE("a long clip is solved window by window with no seam", "[solver]") {
  const Dance there = walk(0.8F, 3);
  const Dance dance{45, [&](double seconds) { return there.at(std::abs(std::fmod(seconds, 6) - 3)); }};
  const Solution solution = solved(film(dance, {.noise = good_detector}), {.fov_degrees = 64});
  CHECK(mean_error(solution, dance) < 4);
  CHECK(longest_move(solution) < 6);
}

TEST_CASE("a missing image size is guessed from where the points lie", "[solver]") {
  const Eigen::Vector2f size = GENERATE(Eigen::Vector2f(1280, 720), Eigen::Vector2f(1080, 1920));
  keypoints::Clip clip = film(stand(), {.image_size = size});
  clip.image_size.reset();
  CHECK(solved(clip).camera.image_size == size.cast<double>());
}

TEST_CASE("a walk that ends near the camera, off to one side, does not enlarge the guessed image", "[solver]") {
  keypoints::Clip clip =
      film(walk(-0.6F, 4), {.image_size = {1280, 720}, .tilt_degrees = 8, .camera = {-0.3F, 1.6F, -4.8F}});
  clip.image_size.reset();
  CHECK(solved(clip).camera.image_size == Eigen::Vector2d(1280, 720));
}

}  // namespace sugatami::center
