#include "vmd/walk.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "bytes/little_endian.hpp"
#include "files/kind.hpp"

namespace sugatami::vmd {
namespace {

constexpr std::size_t signature_size = 30;
constexpr std::size_t count_size = sizeof(std::uint32_t);
constexpr std::string_view old_signature = "Vocaloid Motion Data file";

struct SectionShape {
  Section section;
  Record record;
  std::size_t stride;
};

constexpr SectionShape ik_switches{Section::ik, Record::ik_switch, ik_switch::size};
constexpr std::array stage_sections{
    SectionShape{Section::light, Record::light, light::size},
    SectionShape{Section::shadow, Record::shadow, shadow::size},
    SectionShape{Section::ik, Record::ik_key, ik_key::size},
};

std::unexpected<Error> cut_short(Section section, std::size_t offset) {
  return refuse({.code = ErrorCode::cut_short, .section = section, .offset = offset});
}

/// An error names the first record that is not whole.
Result<void> walk_records(Cursor& cursor, const SectionShape& shape, std::size_t count, const Visitor& visit) {
  if (const std::size_t whole = cursor.remaining() / shape.stride; count > whole) {
    return cut_short(shape.section, cursor.offset() + whole * shape.stride);
  }
  while (count > 0) {
    const std::size_t batch = std::min(count, Source::window_size / shape.stride);
    visit({shape.record, cursor.offset(), shape.stride, cursor.take(batch * shape.stride)});
    count -= batch;
  }
  return {};
}

Result<void> walk_ik_keys(Cursor& cursor, std::size_t count, const Visitor& visit) {
  for (; count > 0; --count) {
    if (cursor.remaining() < ik_key::size) {
      return cut_short(Section::ik, cursor.offset());
    }
    const Batch key{Record::ik_key, cursor.offset(), ik_key::size, cursor.take(ik_key::size)};
    visit(key);
    if (auto done = walk_records(cursor, ik_switches, load<std::uint32_t>(&key.bytes[ik_key::switch_count]), visit);
        !done) {
      return done;
    }
  }
  return {};
}

/// Gives the count of the last section, or 0 if the file ends before it.
Result<std::size_t> walk_sections(Cursor& cursor, std::span<const SectionShape> shapes, const Visitor& visit) {
  std::size_t count = 0;
  for (const SectionShape& shape : shapes) {
    if (cursor.remaining() == 0 && shape.section != Section::bone) {
      return 0;
    }
    if (cursor.remaining() < count_size) {
      return cut_short(shape.section, cursor.offset());
    }
    count = load<std::uint32_t>(cursor.take(count_size).data());
    const Result<void> done =
        shape.section == Section::ik ? walk_ik_keys(cursor, count, visit) : walk_records(cursor, shape, count, visit);
    if (!done) {
      return refuse(done.error());
    }
  }
  return count;
}

/// A camera record and one or two zero counts, unless those bytes also read as sound light, shadow and IK sections.
bool at_stray_record(const Cursor& cursor) {
  if (cursor.remaining() != camera::size + count_size && cursor.remaining() != camera::size + 2 * count_size) {
    return false;
  }
  const std::string tail = cursor.source().slice(cursor.offset(), cursor.remaining());
  const MemorySource source(tail);
  Cursor trial(source);
  const bool sound = walk_sections(trial, stage_sections, [](const Batch&) {}) && trial.remaining() == 0;
  return !sound && tail.find_last_not_of('\0') < camera::size;
}

Result<void> check_kind(const Source& file) {
  switch (identify(file)) {
    case FileKind::motion:
      return {};
    case FileKind::model:
      return refuse({.code = ErrorCode::model_not_motion});
    case FileKind::project:
      return refuse({.code = ErrorCode::project_not_motion});
    default:
      return refuse({.code = ErrorCode::not_a_motion});
  }
}

}  // namespace

Result<Outline> walk(Cursor& cursor, const Visitor& visit) {
  const Source& file = cursor.source();
  if (const auto usable = check_size(file.size()).and_then([&] { return check_kind(file); }); !usable) {
    return refuse(usable.error());
  }
  const bool old = file.slice(0, old_signature.size()) == old_signature;
  const std::size_t header_size = signature_size + (old ? 10 : 20);
  if (file.size() < header_size) {
    return cut_short(Section::header, 0);
  }
  const std::string_view header(cursor.take(header_size));
  Outline outline{.model_name = std::string(name_in(header.substr(signature_size))), .bone_section = header_size};

  const std::array first_sections{
      SectionShape{Section::bone, Record::bone, bone::size},
      SectionShape{Section::morph, Record::morph, morph::size},
      SectionShape{Section::camera, Record::camera, old ? camera::old_size : camera::size},
  };
  const auto cameras = walk_sections(cursor, first_sections, visit);
  if (!cameras) {
    return refuse(cameras.error());
  }
  outline.tail_is_stray_record = *cameras == 0 && at_stray_record(cursor);
  if (!outline.tail_is_stray_record) {
    if (const auto done = walk_sections(cursor, stage_sections, visit); !done) {
      return refuse(done.error());
    }
  }
  outline.tail_size = cursor.remaining();
  cursor.finish();
  return outline;
}

}  // namespace sugatami::vmd
