#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace sugatami::keypoints {

/// Pairs things of two kinds, the cheapest pair first, each thing at most once.
class Pairing {
 public:
  static constexpr std::size_t nothing = static_cast<std::size_t>(-1);

  /// The cost must not be negative.
  void allow(std::size_t earlier, std::size_t later, float cost) {
    // The bits of such floats are in the order of their values.
    order_.push_back(std::uint64_t{std::bit_cast<std::uint32_t>(cost)} << 32 | pairs_.size());
    pairs_.push_back({earlier, later});
  }

  /// For each later thing, its earlier one or `nothing`.
  std::vector<std::size_t> choose(std::size_t earlier_count, std::size_t later_count) {
    std::ranges::sort(order_);
    std::vector<std::size_t> earlier_of(later_count, nothing);
    std::vector<std::size_t> later_of(earlier_count, nothing);
    for (const std::uint64_t key : order_) {
      const auto [earlier, later] = pairs_[static_cast<std::uint32_t>(key)];
      if (later_of[earlier] == nothing && earlier_of[later] == nothing) {
        later_of[earlier] = later;
        earlier_of[later] = earlier;
      }
    }
    return earlier_of;
  }

 private:
  struct Pair {
    std::size_t earlier;
    std::size_t later;
  };
  std::vector<Pair> pairs_;
  std::vector<std::uint64_t> order_;
};

}  // namespace sugatami::keypoints
