#include "center/solver/doubts.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "center/solver/fit.hpp"
#include "center/solver/picture.hpp"
#include "support/film.hpp"

namespace sugatami::center {
namespace {

/// Four seconds of a dancer who stands still, fitted well.
struct Standing {
  static constexpr std::size_t frame_count = 121;
  keypoints::Clip clip = testing::film(testing::stand(4), {.frames_per_second = moments_per_second});
  Scene scene = fit_scene(in_image_space(clip, picture_size(clip)), keypoints::PoseSource::none, {});

  std::vector<UnreliableSpan> spans() const {
    Doubts doubts(frame_count);
    doubts.add_shot(scene, 0, frame_count);
    return doubts.spans();
  }

  /// Moves the dancer away along the floor from moment 20 to 26, and the image points with them.
  void retreat(float legs_a_second) {
    const View view(scene.constants);
    for (std::size_t i = 20; i < scene.moments.size(); ++i) {
      Moment& moment = scene.moments[i];
      const float seconds = static_cast<float>(std::min<std::size_t>(i - 20, 6)) / moments_per_second;
      moment.body.vectors.leftCols<pairs.size()>().colwise() += legs_a_second * seconds * view.away;
      for (const Pair pair : pairs) {
        for (const Side side : sides) {
          moment.seen.image[joint_of(pair, side)].pixel = view.in_image(moment.body.joint(pair, side));
        }
      }
    }
  }
};

TEST_CASE_METHOD(Standing, "a run in depth is believed", "[solver]") {
  retreat(4);
  CHECK(spans().empty());
}

TEST_CASE_METHOD(Standing, "a rush in depth is doubted while it lasts", "[solver]") {
  retreat(7);
  const auto doubted = spans();
  REQUIRE(doubted.size() == 1);
  CHECK(doubted[0].doubt == Doubt::poor_fit);
  CHECK(doubted[0].first == 42);
  CHECK(doubted[0].last == 53);
}

TEST_CASE_METHOD(Standing, "an odd build casts doubt on the whole shot, and an uncommon one does not", "[solver]") {
  const Constant proportion = GENERATE(torso_length, hip_width);
  scene.constants[proportion] += 0.12F;
  CHECK(spans().empty());
  scene.constants[proportion] += 0.12F;
  const auto doubted = spans();
  REQUIRE(doubted.size() == 1);
  CHECK(doubted[0].doubt == Doubt::poor_fit);
  CHECK(doubted[0].last - doubted[0].first + 1 == frame_count);
}

}  // namespace
}  // namespace sugatami::center
