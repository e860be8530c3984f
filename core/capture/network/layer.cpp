#include "capture/network/layer.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <limits>
#include <utility>

namespace sugatami::capture {
namespace {

using Eigen::Index;
using Sums = std::int32_t __attribute__((ext_vector_type(4)));
using Pairs = std::int16_t __attribute__((ext_vector_type(8)));

constexpr Index strip_rows = 16;  // for two frames, their sums fill half of the SIMD registers
constexpr float largest_input = 16383;

template <class Value>
Value load(const std::int16_t* from) {
  Value value;
  std::memcpy(&value, from, sizeof value);
  return value;
}

/// The addition leaves the whole number in the float's low bits. Unlike a cast, it is quick in SIMD and safe for NaN.
std::int16_t nearest(float value) { return static_cast<std::int16_t>(std::bit_cast<std::uint32_t>(value + 0x1.8p23F)); }

Sums dot(Pairs a, Pairs b) {
#ifdef __wasm_simd128__
  return __builtin_wasm_dot_s_i32x4_i16x8(a, b);
#else
  const auto wide = [](auto half) { return __builtin_convertvector(half, Sums); };
  return wide(a.even) * wide(b.even) + wide(a.odd) * wide(b.odd);
#endif
}

using Tile = Eigen::Matrix<std::int32_t, strip_rows, 2>;

/// One strip's sums for two frames, whose inputs follow one another.
Tile multiply(const std::int16_t* weights, const std::int16_t* inputs, Index count) {
  std::array<Sums, strip_rows / 2> sums{};
  for (Index k = 0; k < count; k += 2) {
    const auto own = std::bit_cast<Pairs>(Sums(load<std::int32_t>(inputs + k)));
    const auto next = std::bit_cast<Pairs>(Sums(load<std::int32_t>(inputs + count + k)));
    for (std::size_t i = 0; i < 4; ++i, weights += 8) {
      sums[i] += dot(load<Pairs>(weights), own);
      sums[4 + i] += dot(load<Pairs>(weights), next);
    }
  }
  return Tile::Map(std::bit_cast<std::array<std::int32_t, Tile::SizeAtCompileTime>>(sums).data());
}

}  // namespace

Layer::Layer(const Eigen::MatrixX<std::int8_t>& weights, Eigen::VectorXf scales, Eigen::VectorXf bias)
    : scales_(std::move(scales)), bias_(std::move(bias)) {
  strips_.setZero(strip_rows * (weights.cols() + weights.cols() % 2), (outputs() + strip_rows - 1) / strip_rows);
  const Eigen::MatrixX<std::int16_t> widened = weights.cast<std::int16_t>();
  for (Index row = 0; row < outputs(); ++row) {
    for (Index k = 0; k < weights.cols(); ++k) {
      strips_(2 * (k / 2 * strip_rows + row % strip_rows) + k % 2, row / strip_rows) = widened(row, k);
    }
  }
}

void Layer::apply(const Eigen::Ref<const Eigen::MatrixXf>& input, Eigen::MatrixXf& output) const {
  const Index frames = input.cols();
  Eigen::VectorXf steps(frames);
  Eigen::MatrixX<std::int16_t> rounded = decltype(rounded)::Zero(strips_.rows() / strip_rows, frames + 1);
  for (Index frame = 0; frame < frames; ++frame) {
    steps[frame] =
        std::max(input.col(frame).cwiseAbs().maxCoeff(), std::numeric_limits<float>::epsilon()) / largest_input;
    rounded.col(frame).head(input.rows()) =
        (input.col(frame) * (1 / steps[frame])).unaryExpr([](float value) { return nearest(value); });
  }
  Eigen::MatrixXi sums(strips_.cols() * strip_rows, frames + 1);
  for (Index strip = 0; strip < strips_.cols(); ++strip) {
    for (Index frame = 0; frame < frames; frame += 2) {
      sums.block<strip_rows, 2>(strip * strip_rows, frame) =
          multiply(strips_.col(strip).data(), rounded.col(frame).data(), rounded.rows());
    }
  }
  output.resize(outputs(), frames);
  for (Index frame = 0; frame < frames; ++frame) {
    output.col(frame) = bias_ + steps[frame] * scales_.cwiseProduct(sums.col(frame).head(outputs()).cast<float>());
  }
}

}  // namespace sugatami::capture
