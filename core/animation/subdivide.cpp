#include "animation/subdivide.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>

namespace sugatami::animation {
namespace {

constexpr int most_frames_tried = 128;    // in a piece; a cubic hides nothing between so many
constexpr double finest_progress = 1e-5;  // players solve a curve no better

/// The two inner control values of one coordinate between two parameters, rescaled to run from 0 to `Curve::full`.
std::array<std::uint8_t, 2> controls_between(double inner1, double inner2, double from, double to) {
  const auto blossom = [&](double a, double b, double c) {
    const double pairs = a * b + b * c + c * a;
    const double all = a * b * c;
    return inner1 * (a + b + c - 2 * pairs + 3 * all) + inner2 * (pairs - 3 * all) + Curve::full * all;
  };
  const double start = blossom(from, from, from);
  const double rise = blossom(to, to, to) - start;
  const auto on_grid = [&](double value) {
    return static_cast<std::uint8_t>(
        std::lround(Curve::full * (rise > 0 ? std::clamp((value - start) / rise, 0., 1.) : 0)));
  };
  return {on_grid(blossom(from, from, to)), on_grid(blossom(from, to, to))};
}

std::optional<Curve> part_of(const Channel& channel, Range span, Range part) {
  const Curve& whole = channel.curve;
  if (whole.is_linear() || !(channel.change > 1) || part.length() == 1) {
    return Curve{};
  }
  const double from = whole.parameter_at(span.time_of(part.first));
  const double to = whole.parameter_at(span.time_of(part.last));
  const auto [x1, x2] = controls_between(whole.x1, whole.x2, from, to);
  const auto [y1, y2] = controls_between(whole.y1, whole.y2, from, to);
  const Curve curve{x1, y1, x2, y2};

  const double start = whole.progress_at(span.time_of(part.first));
  const double rise = whole.progress_at(span.time_of(part.last)) - start;
  const double allowed = std::max<double>(1 / channel.change, finest_progress);
  for (int frame = part.first + 1; frame < part.last; frame += 1 + part.length() / most_frames_tried) {
    const double played = start + rise * curve.progress_at(part.time_of(frame));
    if (std::abs(played - whole.progress_at(span.time_of(frame))) > allowed) {
      return std::nullopt;
    }
  }
  return curve;
}

}  // namespace

std::vector<Piece> subdivide(std::span<const Channel> channels, Range span, Range part) {
  Piece piece{.last = part.last};
  for (const Channel& channel : channels) {
    const auto curve = part_of(channel, span, part);
    if (!curve) {
      const int middle = part.first + part.length() / 2;
      std::vector<Piece> pieces = subdivide(channels, span, {part.first, middle});
      pieces.append_range(subdivide(channels, span, {middle, part.last}));
      return pieces;
    }
    piece.curves.push_back(*curve);
  }
  return {std::move(piece)};
}

}  // namespace sugatami::animation
