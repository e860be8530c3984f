#include "capture/shots.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "capture/captured.hpp"

namespace sugatami::capture {
namespace {

using Eigen::Vector2f;
using keypoints::Frame;
using keypoints::Joint;

constexpr std::size_t first_changed = 15;  // half a second in

/// A still dancer, whose points are changed for so many frames.
template <class Change>
std::vector<Frame> changed_for(std::size_t count, Change change) {
  std::vector<Frame> frames = simulation::film(testing::standing()).frames;
  for (Frame& frame : std::span(frames).subspan(first_changed, count)) {
    change(frame);
  }
  return frames;
}

void shift(Frame& frame) {
  for (auto& point : frame.image) {
    point.pixel.x() += 400;
  }
}

void enlarge(Frame& frame) {
  const Vector2f fixed = frame.image[Joint::neck].pixel;
  for (auto& point : frame.image) {
    point.pixel = fixed + 1.7F * (point.pixel - fixed);
  }
}

TEST_CASE("a lasting change of place or size is a leap", "[capture]") {
  CHECK(find_breaks(changed_for(16, GENERATE(&shift, &enlarge))) == std::vector{0.5});
}

TEST_CASE("a detector's slip of a frame or two is no leap", "[capture]") {
  const std::size_t count = GENERATE(1, 2);
  CHECK(find_breaks(changed_for(count, GENERATE(&shift, &enlarge))).empty());
}

TEST_CASE("a jolt of the shoulders alone, or legs that suddenly lengthen, are no leap", "[capture]") {
  const auto jolt = [](Frame& frame) {
    frame.image[Joint::left_shoulder].pixel.x() += 180;
    frame.image[Joint::right_shoulder].pixel.x() += 180;
    frame.image[Joint::left_shoulder].pixel.y() += 180;
    frame.image[Joint::right_shoulder].pixel.y() += 180;
  };
  CHECK(find_breaks(changed_for(16, jolt)).empty());
  CHECK(find_breaks(changed_for(16, [](Frame& frame) { frame.image[Joint::left_ankle].pixel.y() += 200; })).empty());
}

TEST_CASE("a dancer who was lost for a while may come back elsewhere", "[capture]") {
  std::vector<Frame> frames = changed_for(16, shift);
  frames.erase(frames.begin() + 5, frames.begin() + first_changed);
  CHECK(find_breaks(frames).empty());
}

}  // namespace
}  // namespace sugatami::capture
