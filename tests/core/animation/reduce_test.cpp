#include "animation/reduce.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "skeleton/rotation.hpp"

namespace sugatami::animation {
namespace {

using Eigen::Vector3f;
using skeleton::about;
using skeleton::Transform;

constexpr Tolerance tolerance{.position = 0.03F, .rotation = 0.03F};

template <class At>
std::vector<Transform> sampled(int count, At at) {
  std::vector<Transform> frames;
  frames.reserve(count);
  for (int i = 0; i < count; ++i) {
    frames.push_back(at(static_cast<float>(i)));
  }
  return frames;
}

Transform dancing(float t) {
  return {about(Vector3f::UnitY(), t / 19) * about(Vector3f::UnitX(), std::sin(t / 17)) *
              about(Vector3f::UnitZ(), std::cos(t / 29)),
          {5 * std::sin(t / 23), std::max(0.0F, 2 * std::sin(t / 5)), t / 9 + std::sin(t / 11)}};
}

Transform moved(float x) { return {.position = {x, 0, -x}}; }

TEST_CASE("Reduced keys play within the tolerance, and are far fewer", "[animation]") {
  const auto frames = sampled(600, dancing);
  const Keys keys = reduce(frames, {.start = 10, .tolerance = tolerance});
  for (std::uint32_t i = 0; i < frames.size(); ++i) {
    const Key played = sample(keys, 10 + i);
    CHECK((played.position - frames[i].position).norm() <= tolerance.position);
    CHECK(played.rotation.angularDistance(frames[i].rotation) <= tolerance.rotation);
    CHECK(played.position.y() >= 0);
  }
  CHECK(keys.front().frame == 10);
  CHECK(keys.back().frame == 609);
  CHECK(keys.size() < frames.size() / 5);

  const auto about_one_axis = [](float t) {
    return Transform{about(Vector3f::UnitY(), std::sin(t / 17)), dancing(t).position};
  };
  CHECK(reduce(sampled(600, about_one_axis), {.tolerance = tolerance}).size() < frames.size() / 6);
}

TEST_CASE("Standing still, moving evenly and one eased move each take two keys", "[animation]") {
  const auto eased = [](float t) { return t * t * (3 - 2 * t); };
  const auto count = [](int frames, auto at) { return reduce(sampled(frames, at), {.tolerance = tolerance}).size(); };
  CHECK(count(500, [](float) { return dancing(7); }) == 2);
  CHECK(count(500, moved) == 2);
  CHECK(count(61, [&](float t) { return moved(2 * eased(t / 60)); }) == 2);
  CHECK(count(61, [&](float t) { return Transform{about({0.6F, 0, 0.8F}, 2 * eased(t / 60))}; }) == 2);
}

TEST_CASE("A tolerance of 0 keeps every frame, and a pinned frame is always kept", "[animation]") {
  const std::vector<Transform> still(50);
  CHECK(reduce(still, {}).size() == 50);
  std::vector<bool> pinned(50);
  pinned[17] = true;
  const Keys keys = reduce(still, {.tolerance = tolerance, .pinned = pinned});
  REQUIRE(keys.size() == 3);
  CHECK(keys[1].frame == 17);
}

TEST_CASE("The least gap comes before the tolerance, and a caller's refusal before both", "[animation]") {
  const auto frames = sampled(31, [](float t) { return moved(std::sin(2 * t)); });
  Reduction reduction{.tolerance = tolerance, .least_gap = 3};
  CHECK(reduce(frames, reduction).size() == 11);
  reduction.allows = [](std::size_t index, const Transform&) { return index != 4; };
  CHECK(std::ranges::contains(reduce(frames, reduction), 4U, &Key::frame));
}

TEST_CASE("No span of a long spin turns half way round", "[animation]") {
  const Keys keys = reduce(sampled(200, [](float t) { return Transform{about(Vector3f::UnitY(), t / 5)}; }),
                           {.tolerance = tolerance});
  for (std::size_t k = 1; k < keys.size(); ++k) {
    CHECK(keys[k].frame - keys[k - 1].frame < 15);
    CHECK(keys[k].rotation.dot(keys[k - 1].rotation) > 0);
  }
}

TEST_CASE("One frame gives one key, and none gives none", "[animation]") {
  CHECK(reduce(sampled(1, dancing), {.tolerance = tolerance}).size() == 1);
  CHECK(reduce({}, {.tolerance = tolerance}).empty());
}

}  // namespace
}  // namespace sugatami::animation
