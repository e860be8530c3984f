#include "vmd/rewrite.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "bytes/appender.hpp"
#include "bytes/little_endian.hpp"

namespace sugatami::vmd {

Rewrite::Rewrite(const Motion& motion) : motion_(motion) {
  for (std::size_t kind = 0; kind < motion.places.size(); ++kind) {
    const Motion::Extent& section = motion.sections[kind];
    sections_[kind].resize(section.stride > 0 ? (section.end - section.begin) / section.stride : 0);
  }
}

void Rewrite::copy(const RecordTrack& track, animation::Range range) {
  const auto cut = [&](int first, int last) {
    for (std::string& record : track.cut({first, last})) {
      add(track.kind, std::move(record));
    }
  };
  int reached = range.first;
  if (reached == start && track.places.empty() && track.shift != 0) {
    add(track.kind, track.record_at(++reached));
  }
  // A key's curves shape the whole span before it, so the first key needs new ones if the range starts in that span.
  const auto keys = track.within({range.first + 1, range.last});
  if (!keys.empty() && keys.data() != track.places.data() && track.within({reached, reached}).empty() &&
      (track.kind == Record::bone || track.kind == Record::camera)) {
    cut(reached, keys.front().frame);
    reached = keys.front().frame;
  }
  for (const RecordPlace& place : track.within({reached + 1, range.last})) {
    keep(track, place);
    reached = place.frame;
  }
  if (reached < range.last && range.last != end) {
    cut(reached, range.last);
  }
}

void Rewrite::keep(const RecordTrack& track, const RecordPlace& place) {
  const auto kind = std::to_underlying(track.kind);
  std::string_view& own = sections_[kind][(place.offset - motion_.sections[kind].begin) / track.stride];
  (own.empty() ? own : sections_[kind].emplace_back()) = track.shift == 0
                                                             ? std::string_view(track.file + place.offset, track.stride)
                                                             : new_records_.emplace_back(track.record(place));
}

void Rewrite::add(Record kind, std::string record) {
  sections_[std::to_underlying(kind)].emplace_back(new_records_.emplace_back(std::move(record)));
}

KeyCounts Rewrite::write(Sink& result) const {
  constexpr std::size_t count_size = sizeof(std::uint32_t);
  const std::string_view file = motion_.bytes;
  KeyCounts counts = motion_.census.keys;
  const std::array edited{std::pair(Record::bone, &counts.bone), std::pair(Record::morph, &counts.morph),
                          std::pair(Record::camera, &counts.camera), std::pair(Record::light, &counts.light),
                          std::pair(Record::ik_key, &counts.ik)};
  std::size_t size = file.size();
  for (const auto& [kind, count] : edited) {
    const Motion::Extent& section = motion_.sections[std::to_underlying(kind)];
    size -= section.end - section.begin;
    *count = 0;
    for (const std::string_view record : sections_[std::to_underlying(kind)]) {
      size += record.size();
      *count += record.empty() ? 0 : 1;
    }
  }

  result.open(size);
  Appender out(result);
  std::size_t copied = 0;
  for (const auto& [kind, count] : edited) {
    if (const Motion::Extent& section = motion_.sections[std::to_underlying(kind)]; section.end > 0) {
      std::string lead(file.substr(copied, section.begin - copied));
      store(&lead[lead.size() - count_size], static_cast<std::uint32_t>(*count));
      out.append(lead);
      for (const std::string_view record : sections_[std::to_underlying(kind)]) {
        out.append(record);
      }
      copied = section.end;
    }
  }
  out.append(file.substr(copied));
  out.flush();
  return counts;
}

}  // namespace sugatami::vmd
