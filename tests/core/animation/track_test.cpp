#include "animation/track.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>

namespace sugatami::animation {
namespace {

/// The curve by bisection, as players solve it.
double bisected(const Curve& curve, double time) {
  const auto cubic = [](double a, double b, double t) {
    return 3 * (1 - t) * t * ((1 - t) * a + t * b) / 127 + t * t * t;
  };
  double low = 0;
  double high = 1;
  for (int step = 0; step < 50; ++step) {
    const double middle = (low + high) / 2;
    (cubic(curve.x1, curve.x2, middle) < time ? low : high) = middle;
  }
  return cubic(curve.y1, curve.y2, low);
}

Eigen::Quaternionf turn(float radians) {
  return Eigen::Quaternionf(Eigen::AngleAxisf(radians, Eigen::Vector3f::UnitY()));
}

TEST_CASE("A curve gives what bisection gives, even where it is level or upright", "[animation]") {
  for (const Curve curve : {Curve{}, Curve{64, 0, 64, 127}, Curve{127, 0, 0, 127}, Curve{0, 127, 0, 127},
                            Curve{127, 0, 127, 0}, Curve{0, 90, 127, 10}}) {
    for (int i = 0; i <= 40; ++i) {
      CHECK(std::abs(curve.progress_at(i / 40.0) - bisected(curve, i / 40.0)) < 1e-4);
    }
  }
}

TEST_CASE("A span plays by the curves of the key that ends it, and a bone holds still outside its keys",
          "[animation]") {
  const Curve late{127, 0, 127, 0};
  const Keys keys{{10, {1, 1, 1}, turn(0)}, {20, {3, 3, 3}, turn(1), {Curve{}, late, Curve{}, late}}};
  const auto part = static_cast<float>(bisected(late, 0.5));
  CHECK(sample(keys, 15).position.isApprox(Eigen::Vector3f(2, 1 + 2 * part, 2)));
  CHECK(sample(keys, 15).rotation.isApprox(turn(part)));
  CHECK(sample(keys, 0).position == keys[0].position);
  CHECK(sample(keys, 99).position == keys[1].position);
  CHECK(sample({}, 5).position.isZero());
}

}  // namespace
}  // namespace sugatami::animation
