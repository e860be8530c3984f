#include "video/crop.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <cstdint>
#include <numbers>
#include <vector>

namespace sugatami::video {
namespace {

/// Red is twice the column, and green twice the row.
std::vector<std::uint8_t> ramps(int width, int height) {
  std::vector<std::uint8_t> rgba;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      rgba.insert(rgba.end(), {static_cast<std::uint8_t>(2 * x), static_cast<std::uint8_t>(2 * y), 255, 255});
    }
  }
  return rgba;
}

/// Whether the first of a crop's 4 by 4 pixels is from a place in the frame.
bool starts_at(const Crop& crop, float x, float y) {
  std::vector<float> rgb(48);
  cut_crop({100, 80, ramps(100, 80)}, crop, 4, -1, rgb);
  const auto place = [&](std::size_t channel) { return (rgb[channel] + 1) * 255 / 4 + 0.5F; };
  return std::hypot(place(0) - x, place(1) - y) < 0.05F && std::abs(rgb[2] - 1) < 1e-5F;
}

}  // namespace

TEST_CASE("a crop is placed to a fraction of a pixel at any size, turned and mirrored", "[video]") {
  const float side = GENERATE(2.0F, 12.0F, 40.0F);
  const float reach = 3 * side / 8;
  CHECK(starts_at({{50.3F, 40}, side}, 50.3F - reach, 40 - reach));
  CHECK(starts_at({{50.3F, 40}, side, 0, true}, 50.3F + reach, 40 - reach));
  CHECK(starts_at({{50.3F, 40}, side, -std::numbers::pi_v<float> / 2}, 50.3F - reach, 40 + reach));
}

TEST_CASE("beyond the frame, a crop has the outermost pixels", "[video]") {
  CHECK(starts_at({{-50, 500}, 8}, 0.5F, 79.5F));
  CHECK(starts_at({{500, -50}, 8}, 99.5F, 0.5F));
}

TEST_CASE("a large frame is shrunk by a whole factor", "[video]") {
  const Pyramid pyramid = pyramid_of({641, 360, ramps(641, 360)});
  CHECK(size_of(pyramid[0]) == Eigen::Vector2f(320, 180));
  CHECK(std::abs(pyramid[0](1, 2) - (0.3F * 9 + 0.59F * 5 + 0.11F * 255)) < 1e-3F);
}

}  // namespace sugatami::video
