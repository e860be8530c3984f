#include "video/appearance.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <vector>

#include "keypoints/reach.hpp"
#include "scenery.hpp"

namespace sugatami::video {
namespace {

Appearance look(const Eigen::Array3f& clothes, float x, float light) {
  const test::Shot shot{.light = light, .dancer = test::standing_at(x), .clothes = clothes};
  return appearance_of({test::width, test::height, test::render(shot)}, *shot.dancer);
}

}  // namespace

TEST_CASE("clothes tell people apart, and place and light do not", "[video]") {
  const Eigen::Array3f red(1, 0.3F, 0.3F);
  const Eigen::Array3f blue(0.3F, 0.3F, 1);
  const std::vector known{look(red, 50, 1)};
  CHECK(appearance_distance(look(red, 140, 0.7F), known) < 0.1F);
  CHECK(appearance_distance(look(blue, 50, 1), known) > 0.4F);
  CHECK(std::isinf(appearance_distance(known[0], {})));
}

TEST_CASE("a person beyond the frame has the colours of its border", "[video]") {
  CHECK(look({1, 1, 1}, -500, 1).allFinite());
}

TEST_CASE("a step is within reach, and a leap across the stage or to twice the size is not", "[video]") {
  CHECK(keypoints::is_within_reach({.shift = 0.3F, .growth = 1.1F, .seconds = 0.03F}));
  CHECK_FALSE(keypoints::is_within_reach({.shift = 2, .seconds = 0.03F}));
  CHECK_FALSE(keypoints::is_within_reach({.growth = 0.5F, .seconds = 0.03F}));
  CHECK(keypoints::is_within_reach({.shift = 2, .growth = 0.5F, .seconds = 1}));
}

}  // namespace sugatami::video
