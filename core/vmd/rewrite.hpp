// Puts a motion together from stretches of tracks. A key that is taken over keeps its bytes and its place among the
// others; new keys go at the end of their section.
#pragma once

#include <array>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "bytes/sink.hpp"
#include "vmd/motion.hpp"

namespace sugatami::vmd {

/// It starts with the motion's header, shadow keys and tail. The motion and the tracks' files must outlive it.
class Rewrite {
 public:
  /// For the ends of a range that is open.
  static constexpr int start = -1;
  static constexpr int end = 2 * latest_frame;

  explicit Rewrite(const Motion& motion);

  /// Makes the result play as `track` does, from the key that it already has at `range.first` to a key at `range.last`.
  void copy(const RecordTrack& track, animation::Range range = {start, end});

  /// Only to a section that the motion has records in.
  void add(Record kind, std::string record);

  KeyCounts write(Sink& result) const;

 private:
  void keep(const RecordTrack& track, const RecordPlace& place);

  const Motion& motion_;
  std::array<std::vector<std::string_view>, 6> sections_;  ///< By `Record`. A key that was dropped is empty.
  std::deque<std::string> new_records_;
};

}  // namespace sugatami::vmd
