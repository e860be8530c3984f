#include "vmd/motion.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <unordered_map>
#include <utility>

#include "bytes/little_endian.hpp"
#include "bytes/memory_sink.hpp"
#include "files/kind.hpp"

namespace sugatami::vmd {
namespace {

static_assert(bone::name_width == morph::name_width && bone::frame == morph::frame);

bool has_name(Record kind) { return kind == Record::bone || kind == Record::morph; }

std::string_view name_of(Record kind, const char* record) {
  return name_in({record, has_name(kind) ? bone::name_width : 0});
}

RecordPlace place_of(Record kind, const char* file, std::size_t offset) {
  return {load<int>(file + offset + (has_name(kind) ? bone::frame : 0)), static_cast<std::uint32_t>(offset)};
}

std::vector<std::vector<RecordPlace>> index_tracks(Record kind, const char* file, const Motion::Extent& section) {
  std::vector<std::vector<RecordPlace>> tracks;
  std::unordered_map<std::string_view, std::size_t> by_name(1024);
  for (std::size_t offset = section.begin; offset < section.end; offset += section.stride) {
    const auto [named, is_new] = by_name.try_emplace(name_of(kind, file + offset), tracks.size());
    (is_new ? tracks.emplace_back() : tracks[named->second]).push_back(place_of(kind, file, offset));
  }
  for (std::vector<RecordPlace>& places : tracks) {
    const auto order = [](const RecordPlace& place) { return std::rotl(std::bit_cast<std::uint64_t>(place), 32); };
    if (!std::ranges::is_sorted(places, {}, order)) {
      std::ranges::sort(places, {}, order);
    }
  }
  return tracks;
}

}  // namespace

RecordTrack track_of(const RecordTracks& tracks, std::string_view name, Record kind) {
  const auto found = tracks.find(name);
  return found != tracks.end() ? found->second
                               : RecordTrack{kind, kind == Record::bone ? bone::size : morph::size, name};
}

RecordTracks Motion::tracks(Record kind, std::string_view file) const {
  RecordTracks by_name;
  for (const std::vector<RecordPlace>& track : places[std::to_underlying(kind)]) {
    const std::string_view name = name_of(kind, &file[track.front().offset]);
    by_name.try_emplace(name, kind, sections[std::to_underlying(kind)].stride, name, file.data(), track);
  }
  return by_name;
}

Result<Motion> read_motion(const Source& file) {
  if (const auto usable = check_size(file.size()); !usable) {
    return refuse(usable.error());
  }
  Motion motion;
  MemorySink copy;
  Cursor cursor(file, &copy);
  const auto outline = walk(cursor, [&](const Batch& batch) {
    motion.census.count(batch);
    Motion::Extent& section = motion.sections[std::to_underlying(std::min(batch.kind, Record::ik_key))];
    if (section.end == 0) {
      section = {.begin = batch.offset, .stride = batch.stride};
    }
    section.end = batch.offset + batch.bytes.size();
    if (batch.kind == Record::ik_key) {
      motion.ik_keys.push_back({load<int>(batch.bytes.data()), static_cast<std::uint32_t>(batch.offset)});
    }
  });
  if (!outline) {
    return refuse(outline.error());
  }
  if (motion.census.last_frame > latest_frame) {
    return refuse({.code = ErrorCode::too_long_to_edit, .limit = latest_frame});
  }
  motion.outline = *outline;
  motion.bytes = std::move(copy).take();
  for (const Record kind : {Record::bone, Record::morph, Record::camera, Record::light}) {
    const auto index = std::to_underlying(kind);
    motion.places[index] = index_tracks(kind, motion.bytes.data(), motion.sections[index]);
  }
  return motion;
}

}  // namespace sugatami::vmd
