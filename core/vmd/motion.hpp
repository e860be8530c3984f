// A whole motion in memory, with an index of its keys, for edits that cannot be made as the records pass.
#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "bytes/source.hpp"
#include "report/error.hpp"
#include "vmd/census.hpp"
#include "vmd/record_track.hpp"

namespace sugatami::vmd {

/// Two hours. Work on a motion grows with its frames, and a stray key may have any frame.
inline constexpr int latest_frame = 216'000;

/// By name. The camera's and the light's is empty.
using RecordTracks = std::map<std::string_view, RecordTrack>;

/// The track of a bone or morph, whether it has keys or not.
RecordTrack track_of(const RecordTracks& tracks, std::string_view name, Record kind = Record::bone);

struct Motion {
  /// A section's records. Their count lies just before them.
  struct Extent {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::size_t stride = 0;
  };

  std::string bytes{};
  Outline outline{};
  Census census{};
  std::array<Extent, 6> sections{};                               ///< By `Record`; all 0 for one with no records.
  std::array<std::vector<std::vector<RecordPlace>>, 4> places{};  ///< Of each track, by `Record`.
  std::vector<RecordPlace> ik_keys{};                             ///< In the file's order.

  int last_frame() const { return static_cast<int>(census.last_frame); }

  /// `file` is `bytes`, or a file whose records lie as they do: each name in it may be another.
  RecordTracks tracks(Record kind, std::string_view file) const;
  RecordTracks tracks(Record kind) const { return tracks(kind, bytes); }
};

/// Refuses what `walk` refuses, and keys after `latest_frame`.
Result<Motion> read_motion(const Source& file);

}  // namespace sugatami::vmd
