#include "animation/crossfade.hpp"

#include <catch2/catch_test_macros.hpp>

#include "skeleton/rotation.hpp"

namespace sugatami::animation {

TEST_CASE("two opposite spins are crossfaded with no jump", "[animation]") {
  constexpr int frames = 40;
  constexpr float spin = 0.3F;  // radians a frame
  std::vector<skeleton::Transform> from;
  std::vector<skeleton::Transform> to;
  std::vector<float> weights;
  for (int frame = 0; frame <= frames; ++frame) {
    const float angle = spin * static_cast<float>(frame);
    from.push_back({skeleton::about(Eigen::Vector3f(0.1F, 1, 0).normalized(), angle)});
    to.push_back({skeleton::about(Eigen::Vector3f(0.1F, -1, 0).normalized(), angle)});
    weights.push_back(ease(static_cast<double>(frame) / frames));
  }
  const auto mixed = crossfade(from, to, weights);
  CHECK(mixed.front().rotation.angularDistance(from.front().rotation) < 1e-5F);
  CHECK(mixed.back().rotation.angularDistance(to.back().rotation) < 1e-5F);
  for (int frame = 0; frame < frames; ++frame) {
    CHECK(mixed[frame].rotation.angularDistance(mixed[frame + 1].rotation) < 1.5F * spin);
  }
}

}  // namespace sugatami::animation
