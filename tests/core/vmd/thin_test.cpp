#include "vmd/thin.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <numbers>

namespace sugatami::vmd {
namespace {

constexpr float tolerance = 0.03F;  // model units

template <class At>
std::vector<Channels> sampled(int count, At at) {
  std::vector<Channels> frames;
  frames.reserve(count);
  for (int i = 0; i < count; ++i) {
    frames.push_back(at(static_cast<float>(i)));
  }
  return frames;
}

std::vector<Channels> played(const std::vector<Channels>& frames, const std::vector<Knot>& knots) {
  std::vector<Channels> values = frames;
  for (std::size_t k = 1; k < knots.size(); ++k) {
    const std::size_t from = knots[k - 1].index;
    const std::size_t to = knots[k].index;
    for (std::size_t i = from; i < to; ++i) {
      for (int c = 0; c < 4; ++c) {
        const double progress =
            knots[k].curves[c].progress_at(static_cast<double>(i - from) / static_cast<double>(to - from));
        values[i][c] = std::lerp(frames[from][c], frames[to][c], static_cast<float>(progress));
      }
    }
  }
  return values;
}

Channels dancing(float t) {
  return {5 * std::sin(t / 23), std::max(0.0F, 2 * std::sin(t / 5)), t / 9 + std::sin(t / 11), std::sin(t / 17), 0};
}

TEST_CASE("Thinned keys play within the tolerance, and are far fewer", "[center]") {
  const auto frames = sampled(600, dancing);
  const auto knots = thin(frames, tolerance);
  const auto values = played(frames, knots);
  for (std::size_t i = 0; i < frames.size(); ++i) {
    CHECK((values[i] - frames[i]).head<3>().matrix().norm() <= tolerance);
    CHECK(std::abs(values[i][3] - frames[i][3]) <= tolerance);
    CHECK(values[i].y() >= 0);
  }
  CHECK(knots.front().index == 0);
  CHECK(knots.back().index == 599);
  CHECK(knots.size() < frames.size() / 6);
}

TEST_CASE("Standing still, moving evenly and one eased move each take two keys", "[center]") {
  const auto eased = [](float t) { return 4 * t * t * (3 - 2 * t); };
  CHECK(thin(sampled(500, [](float) { return Channels(1, 2, 3, 4, 5); }), tolerance).size() == 2);
  CHECK(thin(sampled(500, [](float t) { return Channels(t, 0, -t, 0, 0); }), tolerance).size() == 2);
  CHECK(thin(sampled(61, [&](float t) { return Channels(eased(t / 60), 0, 0, 0, 0); }), tolerance).size() == 2);
}

TEST_CASE("A tolerance of 0 keeps every frame, and a pinned frame is always kept", "[center]") {
  const std::vector<Channels> still(50, Channels::Zero());
  CHECK(thin(still, 0).size() == 50);
  std::vector<bool> pinned(50);
  pinned[17] = true;
  const auto knots = thin(still, tolerance, pinned);
  REQUIRE(knots.size() == 3);
  CHECK(knots[1].index == 17);
}

TEST_CASE("No span of a long spin turns half way round", "[center]") {
  const auto frames = sampled(200, [](float t) { return Channels(0, 0, 0, t / 5, 0); });
  const auto knots = thin(frames, tolerance);
  for (std::size_t k = 1; k < knots.size(); ++k) {
    CHECK(frames[knots[k].index][3] - frames[knots[k - 1].index][3] < std::numbers::pi_v<float>);
  }
}

TEST_CASE("One frame gives one key, and none gives none", "[center]") {
  CHECK(thin(sampled(1, dancing), tolerance).size() == 1);
  CHECK(thin({}, tolerance).empty());
}

}  // namespace
}  // namespace sugatami::vmd
