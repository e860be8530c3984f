#include "video/appearance.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace sugatami::video {
namespace {

using Eigen::Array3f;
using Eigen::Vector2f;

/// The mean of `samples` by `samples` pixels of a box. Beyond the frame, its outermost pixels stand in.
Array3f log_colour(const ColourImage& frame, const Vector2f& centre, const Vector2f& size, int samples) {
  constexpr float black_level = 24;  // Keeps the noise in dark colours from counting.
  const auto index = [&](int axis, int sample, int length) {
    const float place =
        centre[axis] + size[axis] * ((static_cast<float>(sample) + 0.5F) / static_cast<float>(samples) - 0.5F);
    return static_cast<int>(std::fmin(std::fmax(place, 0.0F), static_cast<float>(length - 1)));
  };
  Array3f sum = Array3f::Zero();
  for (int row = 0; row < samples; ++row) {
    for (int column = 0; column < samples; ++column) {
      sum += frame.at(index(0, column, frame.width), index(1, row, frame.height));
    }
  }
  return (black_level + sum / static_cast<float>(samples * samples)).log();
}

}  // namespace

Appearance appearance_of(const ColourImage& frame, const Figure& figure) {
  constexpr float patch_per_stature = 0.04F;
  const auto between = [&](std::size_t a, std::size_t b) -> Vector2f {
    return (figure.landmarks[a] + figure.landmarks[b]) / 2;
  };
  const Vector2f neck = between(Figure::shoulder, Figure::shoulder + 1);
  const Vector2f trunk = between(Figure::hip, Figure::hip + 1) - neck;
  const std::array<Vector2f, Appearance::ColsAtCompileTime> places{
      neck + trunk / 4,
      neck + 2 * trunk / 3,
      between(Figure::hip, Figure::knee),
      between(Figure::knee, Figure::ankle),
      between(Figure::hip + 1, Figure::knee + 1),
      between(Figure::knee + 1, Figure::ankle + 1),
  };
  const Vector2f size(static_cast<float>(frame.width), static_cast<float>(frame.height));
  const Array3f light = log_colour(frame, size / 2, size, 32);
  Appearance appearance;
  for (Eigen::Index column = 0; const Vector2f& place : places) {
    appearance.col(column++) =
        log_colour(frame, place, Vector2f::Constant(patch_per_stature * figure.stature), 4) - light;
  }
  return appearance;
}

float appearance_distance(const Appearance& appearance, std::span<const Appearance> known) {
  float least = std::numeric_limits<float>::infinity();
  for (const Appearance& other : known) {
    least = std::min(least, (appearance - other).abs().mean());
  }
  return least;
}

}  // namespace sugatami::video
