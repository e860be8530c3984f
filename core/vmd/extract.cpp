#include "vmd/extract.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>

#include "bytes/little_endian.hpp"

namespace sugatami::vmd {
namespace {

constexpr float largest_number = 1e6F;  // in a position or a rotation; products of such numbers stay finite

ExtractedBone* named(std::span<ExtractedBone> bones, std::string_view field) {
  const auto found = std::ranges::find(bones, name_in(field), &animation::Track::name);
  return found == bones.end() ? nullptr : &*found;
}

bool is_sound(const animation::Key& key) {
  return (key.position.array().abs() < largest_number).all() &&
         (key.rotation.coeffs().array().abs() < largest_number).all();
}

/// Of two records for one frame, the later wins.
animation::Keys in_frame_order(const animation::Keys& records) {
  std::map<std::uint32_t, const animation::Key*> by_frame;
  for (const animation::Key& key : records) {
    by_frame[key.frame] = &key;
  }
  animation::Keys keys;
  for (const auto& [frame, key] : by_frame) {
    keys.push_back(*key);
  }
  return keys;
}

}  // namespace

std::set<std::string, std::less<>> bone_names(const Source& motion) {
  std::set<std::string, std::less<>> names;
  Cursor cursor(motion);
  std::ignore = walk(cursor, [&](const Batch& batch) {
    if (batch.kind == Record::bone) {
      batch.for_each([&](const char* record, std::size_t) {
        if (const std::string_view name = name_in({record, bone::name_width}); !names.contains(name)) {
          names.emplace(name);
        }
      });
    }
  });
  return names;
}

Result<Extract> extract(const Source& motion, std::span<const std::string> names) {
  Extract found;
  for (const std::string& name : names) {
    found.bones.emplace_back().name = name;
  }
  std::optional<std::size_t> unsound;
  const auto take_key = [&](const char* record, std::size_t offset) {
    if (ExtractedBone* wanted = named(found.bones, {record, bone::name_width})) {
      wanted->keys.push_back(read_bone_key(record));
      if (!unsound && !is_sound(wanted->keys.back())) {
        unsound = offset;
      }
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

}  // namespace sugatami::vmd
