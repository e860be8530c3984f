// MMD's interpolation curve: a cubic Bézier from (0, 0) to (1, 1) that maps the time in a span to the progress made.
#pragma once

#include <array>
#include <cstdint>

namespace sugatami::animation {

/// The two inner control points, in 127ths. They lie within the unit square, so a value never overshoots its keys.
struct Curve {
  static constexpr std::uint8_t full = 127;

  std::uint8_t x1 = 20;
  std::uint8_t y1 = 20;
  std::uint8_t x2 = 107;
  std::uint8_t y2 = 107;

  bool is_linear() const { return x1 == y1 && x2 == y2; }

  /// The Bézier's own parameter at a time from 0 to 1.
  double parameter_at(double time) const;

  /// The weights of the two inner control points at a time from 0 to 1. They depend on `x1` and `x2` alone.
  std::array<double, 2> weights_at(double time) const;

  double progress_at(double time) const;
};

/// For x, y, z and the rotation.
using Curves = std::array<Curve, 4>;
inline constexpr std::size_t rotation_channel = 3;

}  // namespace sugatami::animation
