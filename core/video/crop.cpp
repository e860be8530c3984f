#include "video/crop.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

namespace sugatami::video {
namespace {

using Eigen::Vector2f;

/// Red, green and blue 21 bits apart, so that one multiplication weighs all three and a pixel's samples add up.
using Packed = std::uint64_t;
constexpr unsigned channel_bits = 21;

/// Places are fixed-point numbers, and a sample is placed to a sixteenth of a pixel.
using Fixed = std::int64_t;
constexpr unsigned place_bits = 20;
constexpr unsigned weight_bits = 4;
constexpr unsigned full_weight = 1U << weight_bits;

Fixed fixed(float pixels) {
  constexpr float farthest = 1e6;
  return static_cast<Fixed>(std::fmin(std::fmax(pixels, -farthest), farthest) * (1U << place_bits));
}

/// The last pixel that is not after a place along one axis, and the weight of the next.
struct Tap {
  unsigned index;
  unsigned weight;
};

Tap tap_at(Fixed place, int length) {
  const auto sixteenths =
      static_cast<unsigned>(std::clamp<Fixed>(place >> (place_bits - weight_bits), 0, Fixed{length - 1} * full_weight));
  return {sixteenths / full_weight, sixteenths % full_weight};
}

/// Bilinear, times `full_weight` squared.
Packed sample(const ColourImage& frame, const Tap& x, const Tap& y) {
  const auto packed = [&](unsigned index) {
    const std::uint8_t* pixel = &frame.rgba[std::size_t{4} * index];
    return pixel[0] | Packed{pixel[1]} << channel_bits | Packed{pixel[2]} << (2 * channel_bits);
  };
  const auto across = [&](unsigned row) {
    const unsigned left = row * static_cast<unsigned>(frame.width) + x.index;
    return packed(left) * (full_weight - x.weight) + packed(left + std::min(x.weight, 1U)) * x.weight;
  };
  return across(y.index) * (full_weight - y.weight) + across(y.index + std::min(y.weight, 1U)) * y.weight;
}

}  // namespace

void cut_crop(const ColourImage& frame, const Crop& crop, int pixels, float black, std::span<float> rgb) {
  const float scale = crop.side / static_cast<float>(pixels);
  // A bilinear sample stands for over two pixels each way.
  const int samples = scale > 2.5F ? 2 : 1;
  const Vector2f down = scale / static_cast<float>(samples) * Vector2f(-std::sin(crop.angle), std::cos(crop.angle));
  const Vector2f right = (crop.is_mirrored ? -1.0F : 1.0F) * Vector2f(down.y(), -down.x());
  const Vector2f first = crop.centre - static_cast<float>(pixels * samples - 1) / 2 * (right + down) -
                         Vector2f::Constant(0.5F - 0.5F / full_weight);
  const float gain = (1 - black) / static_cast<float>(255 * full_weight * full_weight * samples * samples);
  const Fixed step_x = fixed(right.x());
  const Fixed step_y = fixed(right.y());
  std::vector<Packed> sums(static_cast<std::size_t>(pixels));
  auto out = rgb.begin();
  for (int row = 0; row < pixels * samples; ++row) {
    Fixed x = fixed(first.x() + static_cast<float>(row) * down.x());
    Fixed y = fixed(first.y() + static_cast<float>(row) * down.y());
    for (Packed& sum : sums) {
      for (int count = 0; count < samples; ++count, x += step_x, y += step_y) {
        sum += sample(frame, tap_at(x, frame.width), tap_at(y, frame.height));
      }
    }
    if ((row + 1) % samples == 0) {
      for (Packed& sum : sums) {
        for (int channel = 0; channel < 3; ++channel, sum >>= channel_bits) {
          *out++ = black + gain * static_cast<float>(static_cast<int>(sum & ((1U << channel_bits) - 1)));
        }
      }
    }
  }
}

}  // namespace sugatami::video
