// The keys that switch a model's IK on and off.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bytes/source.hpp"

namespace sugatami::vmd {

class IkSection {
 public:
  /// `walk` must accept the motion.
  explicit IkSection(const Source& motion);

  /// Turns a bone's IK on from `first` until `end`, or for good. False if it was never off there.
  bool switch_on(std::string_view bone, std::uint32_t first, std::optional<std::uint32_t> end);

  std::size_t key_count() const { return keys_.size(); }

  /// The section as it now is, with its count.
  std::string bytes() const;

  /// Where the section lay in the motion. Both are 0 if it had no keys.
  std::size_t begin() const { return begin_; }
  std::size_t end() const { return end_; }

 private:
  /// A key's record, followed by those of its switches.
  using Key = std::string;

  /// Makes sure of a key at this frame, without changing what plays.
  void split_at(std::uint32_t frame);

  std::vector<Key> keys_;  // in frame order
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
};

}  // namespace sugatami::vmd
