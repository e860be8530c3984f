#include "vmd/splice.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "bytes/little_endian.hpp"

namespace sugatami::vmd {
namespace {

constexpr std::size_t count_size = sizeof(std::uint32_t);
constexpr float largest_number = 1e6F;

template <class Bones>
auto* named(Bones& bones, std::string_view field) {
  const auto found = std::ranges::find(bones, name_in(field), &BoneTrack::name);
  return found == bones.end() ? nullptr : &*found;
}

bool is_sound(const BoneKey& key) {
  return (key.position.array().abs() < largest_number).all() &&
         (key.rotation.coeffs().array().abs() < largest_number).all();
}

/// Of two records for one frame, the later wins.
BoneKeys in_frame_order(const BoneKeys& records) {
  std::map<std::uint32_t, const BoneKey*> by_frame;
  for (const BoneKey& key : records) {
    by_frame[key.frame] = &key;
  }
  BoneKeys keys;
  for (const auto& [frame, key] : by_frame) {
    keys.push_back(*key);
  }
  return keys;
}

/// Gathers small pieces into windows, since each write may leave wasm.
class Appender {
 public:
  explicit Appender(Sink& sink) : sink_(sink) {}

  void append(std::string_view bytes) {
    window_ += bytes;
    if (window_.size() >= Source::window_size) {
      flush();
    }
  }

  void flush() {
    sink_.write(written_, window_);
    written_ += window_.size();
    window_.clear();
  }

 private:
  Sink& sink_;
  std::string window_;
  std::size_t written_ = 0;
};

}  // namespace

Result<Extract> extract(const Source& motion, std::span<const std::string> names) {
  Extract found;
  for (const std::string& name : names) {
    found.bones.emplace_back().name = name;
  }
  std::optional<std::size_t> unsound;
  const auto take_key = [&](const char* record, std::size_t offset) {
    if (ExtractedBone* wanted = named(found.bones, {record, bone::name_width})) {
      wanted->keys.push_back(read_bone_key(record));
      unsound = unsound || is_sound(wanted->keys.back()) ? unsound : offset;
    }
  };
  // IK is on until a key turns it off, so it is never on only if it is off from frame 0 and no key turns it on.
  std::uint32_t ik_frame = 0;
  std::vector<bool> turned_on(names.size());
  const auto take_switch = [&](const char* record, std::size_t) {
    if (ExtractedBone* wanted = named(found.bones, {record, ik_switch::name_width})) {
      auto was_turned_on = turned_on[wanted - found.bones.data()];
      was_turned_on = was_turned_on || record[ik_switch::on] != 0;
      wanted->ik_ever_on = was_turned_on || (wanted->ik_ever_on && ik_frame > 0);
    }
  };

  Cursor cursor(motion);
  const Result<Outline> outline = walk(cursor, [&](const Batch& batch) {
    found.census.count(batch);
    if (batch.kind == Record::bone) {
      batch.for_each(take_key);
    } else if (batch.kind == Record::ik_key) {
      ik_frame = load<std::uint32_t>(batch.bytes.data());
    } else if (batch.kind == Record::ik_switch) {
      batch.for_each(take_switch);
    }
  });
  if (!outline) {
    return refuse(outline.error());
  }
  if (unsound) {
    return refuse({.code = ErrorCode::bad_value, .section = Section::bone, .offset = *unsound});
  }
  found.outline = *outline;
  for (ExtractedBone& wanted : found.bones) {
    wanted.records = wanted.keys.size();
    wanted.keys = in_frame_order(wanted.keys);
  }
  return found;
}

KeyCounts splice(const Source& motion, const Extract& found, std::span<const BoneTrack> bones, Sink& result) {
  const std::size_t old_count = found.census.keys.bone;
  KeyCounts counts = found.census.keys;
  for (const BoneTrack& track : bones) {
    counts.bone += track.keys.size() - std::ranges::find(found.bones, track.name, &BoneTrack::name)->records;
  }
  result.open(motion.size() - old_count * bone::size + counts.bone * bone::size);
  Appender out(result);
  Cursor cursor(motion);
  const auto take = [&](std::size_t length) { return std::string_view(cursor.take(length)); };

  std::string head(take(found.outline.bone_section + count_size));
  store(&head[found.outline.bone_section], static_cast<std::uint32_t>(counts.bone));
  out.append(head);
  for (std::size_t i = 0; i < old_count; ++i) {
    if (const std::string_view record = take(bone::size); !named(bones, record.substr(0, bone::name_width))) {
      out.append(record);
    }
  }
  std::string record(bone::size, '\0');
  for (const BoneTrack& track : bones) {
    for (const BoneKey& key : track.keys) {
      write_bone_key(record.data(), track.name, key);
      out.append(record);
    }
  }
  while (cursor.remaining() > 0) {
    out.append(take(std::min(cursor.remaining(), Source::window_size)));
  }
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
