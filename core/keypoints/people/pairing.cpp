#include "keypoints/people/pairing.hpp"

#include <algorithm>
#include <functional>

namespace sugatami::keypoints {

std::span<std::size_t> Pairing::choose(std::size_t earlier_count, std::size_t later_count) {
  earlier_of_.assign(later_count, nothing);
  later_of_.assign(earlier_count, nothing);
  std::ranges::make_heap(pairs_, std::greater());
  for (; !pairs_.empty(); pairs_.pop_back()) {
    std::ranges::pop_heap(pairs_, std::greater());
    const Pair& pair = pairs_.back();
    if (later_of_[pair.earlier] == nothing && earlier_of_[pair.later] == nothing) {
      later_of_[pair.earlier] = pair.later;
      earlier_of_[pair.later] = pair.earlier;
    }
  }
  return earlier_of_;
}

}  // namespace sugatami::keypoints
