#include "video/cuts.hpp"

#include <catch2/catch_test_macros.hpp>
#include <vector>

#include "scenery.hpp"

namespace sugatami::video {
namespace {

using test::Shot;

/// As frame numbers, of a film at 8 frames a second.
std::vector<double> cuts_in(const std::vector<Shot>& shots, double step = 1) {
  CutDetector detector;
  for (double frame = 0; const Shot& shot : shots) {
    detector.see(frame / 8, test::photograph(shot), shot.dancer);
    frame += step;
  }
  std::vector<double> cuts = detector.cuts();
  for (double& cut : cuts) {
    cut *= 8;
  }
  return cuts;
}

}  // namespace

TEST_CASE("a cut goes by the later of its two frames, whichever way the film runs", "[video]") {
  const std::vector<Shot> shots{{}, {}, {.room = 2}, {.room = 2}, {.room = 2}, {}};
  CHECK(cuts_in(shots) == std::vector{2.0, 5.0});
  CHECK(cuts_in(shots, -1) == std::vector{-1.0, -4.0});
}

TEST_CASE("lights, flashes, pans and zooms are no cuts", "[video]") {
  CHECK(cuts_in({{}, {.light = 0.3F}, {.light = 0}, {.light = 1.3F}}).empty());
  CHECK(cuts_in({{}, {.room = 2}, {}}).empty());
  CHECK(cuts_in({{}, {.camera = {.pan = 0.1F}}, {.camera = {.pan = 0.1F, .zoom = 1.07F}}}).empty());
}

TEST_CASE("before a plain wall, a dancer's step is no cut", "[video]") {
  const auto at = [](float x) {
    return Shot{.room = 0, .dancer = test::standing_at(x), .clothes = {0.3F, 0.3F, 0.3F}};
  };
  CHECK(cuts_in({at(90), at(94), at(102)}).empty());
}

}  // namespace sugatami::video
