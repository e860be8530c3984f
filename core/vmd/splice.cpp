#include "vmd/splice.hpp"

#include <algorithm>

#include "bytes/appender.hpp"
#include "bytes/little_endian.hpp"

namespace sugatami::vmd {
namespace {

constexpr std::size_t count_size = sizeof(std::uint32_t);

}  // namespace

KeyCounts splice(const Source& motion, const Extract& found, std::span<const animation::Track> bones, Sink& result,
                 const std::optional<IkSection>& switches) {
  const std::size_t old_count = found.census.keys.bone;
  KeyCounts counts = found.census.keys;
  for (const animation::Track& track : bones) {
    counts.bone += track.keys.size() - std::ranges::find(found.bones, track.name, &animation::Track::name)->records;
  }
  const std::string new_switches = switches ? switches->bytes() : "";
  const std::size_t old_switches = switches ? switches->end() - switches->begin() : 0;
  counts.ik = switches ? switches->key_count() : counts.ik;
  result.open(motion.size() - old_count * bone::size + counts.bone * bone::size - old_switches + new_switches.size());
  Appender out(result);
  Cursor cursor(motion);
  const auto take = [&](std::size_t length) { return std::string_view(cursor.take(length)); };

  std::string head(take(found.outline.bone_section + count_size));
  store(&head[found.outline.bone_section], static_cast<std::uint32_t>(counts.bone));
  out.append(head);
  for (std::size_t i = 0; i < old_count; ++i) {
    const std::string_view record = take(bone::size);
    if (std::ranges::find(bones, name_in(record.substr(0, bone::name_width)), &animation::Track::name) == bones.end()) {
      out.append(record);
    }
  }
  std::string record(bone::size, '\0');
  for (const animation::Track& track : bones) {
    for (const animation::Key& key : track.keys) {
      write_bone_key(record.data(), track.name, key);
      out.append(record);
    }
  }
  const auto copy_to = [&](std::size_t offset) {
    while (cursor.offset() < offset) {
      out.append(take(std::min(offset - cursor.offset(), Source::window_size)));
    }
  };
  if (switches) {
    copy_to(switches->begin());
    cursor.skip(old_switches);
    out.append(new_switches);
  }
  copy_to(motion.size());
  out.flush();
  return counts;
}

std::string empty_motion(std::string_view model_name) {
  constexpr std::size_t signature_size = 30;
  constexpr std::size_t name_width = 20;
  constexpr std::size_t sections = 6;
  std::string motion = "Vocaloid Motion Data 0002";
  motion.resize(signature_size + name_width + sections * count_size);
  model_name.copy(&motion[signature_size], name_width);
  return motion;
}

}  // namespace sugatami::vmd
