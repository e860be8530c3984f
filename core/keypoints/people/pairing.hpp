#pragma once

#include <compare>
#include <cstddef>
#include <span>
#include <vector>

namespace sugatami::keypoints {

/// Pairs earlier things with later ones, the cheapest pair first, each thing at most once on either side.
class Pairing {
 public:
  static constexpr std::size_t nothing = static_cast<std::size_t>(-1);

  void allow(std::size_t earlier, std::size_t later, float cost) { pairs_.push_back({cost, earlier, later}); }

  /// For each later thing, its earlier one or `nothing`. It forgets the pairs; the result is valid until the next call.
  std::span<std::size_t> choose(std::size_t earlier_count, std::size_t later_count);

 private:
  struct Pair {
    float cost;
    std::size_t earlier;
    std::size_t later;

    auto operator<=>(const Pair&) const = default;
  };
  std::vector<Pair> pairs_;
  std::vector<std::size_t> earlier_of_;
  std::vector<std::size_t> later_of_;
};

}  // namespace sugatami::keypoints
