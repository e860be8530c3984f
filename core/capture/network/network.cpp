#include "capture/network/network.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>

#include "capture/network/layer.hpp"

namespace sugatami::capture {
namespace {

using Eigen::Index;
using Eigen::MatrixXf;

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wc23-extensions"
// NOLINTNEXTLINE(modernize-avoid-c-arrays): only an array takes its size from #embed
constexpr unsigned char packed_weights[] = {
#embed "weights.bin"
};
#pragma clang diagnostic pop

constexpr Index frames_a_product = 96;  // keeps a block's activations in cache
constexpr float log_sigma_offset = -2;

struct Block {
  Index dilation = 0;
  MatrixXf taps;  ///< Each channel's share of the frame before, its own and the frame after.
  Layer expand;
  Layer reduce;
};

/// Reads what `pack` in training/network.py wrote.
class Unpacker {
 public:
  bool at_end() const { return rest_.empty(); }

  template <class Scalar>
  Eigen::MatrixX<Scalar> matrix(Index rows, Index columns) {
    Eigen::MatrixX<Scalar> values(rows, columns);
    const std::size_t size = sizeof(Scalar) * static_cast<std::size_t>(values.size());
    std::memcpy(values.data(), rest_.data(), size);
    rest_ = rest_.subspan(size);
    return values;
  }

  Index count() { return matrix<std::int32_t>(1, 1)(0); }

  Layer layer() {
    const Index outputs = count();
    const Index inputs = count();
    const MatrixXf scale_and_bias = matrix<float>(outputs, 2);
    return {matrix<std::int8_t>(inputs, outputs).transpose(), scale_and_bias.col(0), scale_and_bias.col(1)};
  }

 private:
  std::span<const unsigned char> rest_ = packed_weights;
};

class Network {
 public:
  explicit Network(Unpacker weights) : stem_(weights.layer()), head_(weights.layer()) {
    const Index width = stem_.outputs();
    while (!weights.at_end()) {
      blocks_.push_back({weights.count(), weights.matrix<float>(width, 3), weights.layer(), weights.layer()});
    }
  }

  MatrixXf run(const Eigen::Ref<const MatrixXf>& features) const {
    MatrixXf state;
    stem_.apply(features, state);
    for (const Block& block : blocks_) {
      add(block, state);
    }
    MatrixXf both(state.rows() + features.rows(), state.cols());
    both << state, features;
    head_.apply(both, state);
    return state;
  }

 private:
  static void add(const Block& block, MatrixXf& state) {
    const Index reach = block.dilation;
    MatrixXf padded = MatrixXf::Zero(state.rows(), state.cols() + 2 * reach);
    for (Index i = 0; i < state.cols(); ++i) {
      padded.col(reach + i) =
          state.col(i) / std::sqrt(state.col(i).squaredNorm() / static_cast<float>(state.rows()) + 1e-6F);
    }
    MatrixXf narrow;
    MatrixXf wide;
    const Index hidden = block.expand.outputs() / 2;
    for (Index first = 0; first < state.cols(); first += frames_a_product) {
      const Index count = std::min(frames_a_product, state.cols() - first);
      const auto tap = [&](Index k) {
        return block.taps.col(k).asDiagonal() * padded.middleCols(first + k * reach, count);
      };
      narrow = tap(0) + tap(1) + tap(2);
      block.expand.apply(narrow, wide);
      wide.topRows(hidden) = wide.topRows(hidden).cwiseMax(0).cwiseProduct(wide.bottomRows(hidden));
      block.reduce.apply(wide.topRows(hidden), narrow);
      state.middleCols(first, count) += narrow;
    }
  }

  Layer stem_;
  Layer head_;
  std::vector<Block> blocks_;
};

Estimate decode(const float* output) {
  constexpr float log_sigma_range = 4;  // beyond anything in training
  Estimate estimate;
  std::memcpy(static_cast<void*>(&estimate), output, sizeof estimate);
  for_each_quantity(estimate, [&](auto& quantity) {
    quantity.sigma = std::exp(log_sigma_offset + std::clamp(quantity.sigma, -log_sigma_range, log_sigma_range));
    if (quantity.value.size() == 3) {
      quantity.value.normalize();
    }
  });
  for (const std::span<float> logits : {std::span<float>(estimate.planted), std::span<float>(estimate.swapped)}) {
    for (float& logit : logits) {
      logit = 1 / (1 + std::exp(-logit));
    }
  }
  return estimate;
}

}  // namespace

void estimate(const MatrixXf& features, std::size_t first, std::span<Estimate> estimates) {
  static const Network network{Unpacker()};
  const auto begin = static_cast<Index>(first - std::min(first, network_reach));
  const Index end = std::min(static_cast<Index>(first + estimates.size() + network_reach), features.cols());
  const MatrixXf outputs = network.run(features.middleCols(begin, end - begin));
  for (Index column = static_cast<Index>(first) - begin; Estimate& each : estimates) {
    each = decode(outputs.col(column++).data());
  }
}

}  // namespace sugatami::capture
