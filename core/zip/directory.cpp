// The layout is that of PKWARE's APPNOTE.TXT, section 4.3.
#include "zip/directory.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "bytes/cursor.hpp"
#include "bytes/little_endian.hpp"

namespace sugatami::zip {
namespace {

using std::uint16_t;
using std::uint32_t;
using std::uint64_t;

struct Block {
  std::string_view signature;
  std::size_t size;  ///< Of its fixed fields.
};
constexpr Block local_header{"PK\3\4", 30};
constexpr Block central_header{"PK\1\2", 46};
constexpr Block end_record{"PK\5\6", 22};
constexpr Block end_record_64{"PK\6\6", 56};
constexpr Block locator_64{"PK\6\7", 20};

constexpr uint32_t see_zip64 = std::numeric_limits<uint32_t>::max();

std::unexpected<Error> damaged() { return refuse({.code = ErrorCode::zip_damaged}); }

/// The block's fixed fields, if it lies at this offset.
std::optional<std::string> read_block(const Source& zip, const Block& block, uint64_t offset) {
  if (offset > zip.size() || zip.size() - offset < block.size) {
    return std::nullopt;
  }
  std::string bytes = zip.slice(static_cast<std::size_t>(offset), block.size);
  return bytes.starts_with(block.signature) ? std::optional(std::move(bytes)) : std::nullopt;
}

struct Extent {
  uint64_t count;
  uint64_t offset;
};

std::optional<Extent> find_directory(const Source& zip) {
  constexpr std::size_t longest_comment = 0xffff;
  if (zip.size() < end_record.size) {
    return std::nullopt;
  }
  const std::size_t tail_offset = zip.size() - std::min(zip.size(), end_record.size + longest_comment);
  const std::string tail = zip.slice(tail_offset, zip.size());
  const std::size_t end = tail.rfind(end_record.signature, tail.size() - end_record.size);
  if (end == std::string::npos) {
    return std::nullopt;
  }
  // Too near the start for a locator, the offset wraps round to one past the zip.
  const auto locator = read_block(zip, locator_64, uint64_t{tail_offset + end} - locator_64.size);
  if (!locator) {
    return Extent{load<uint16_t>(&tail[end + 10]), load<uint32_t>(&tail[end + 16])};
  }
  return read_block(zip, end_record_64, load<uint64_t>(&(*locator)[8])).transform([](const std::string& record) {
    return Extent{load<uint64_t>(&record[32]), load<uint64_t>(&record[48])};
  });
}

/// The data of the extra field with this id; empty if there is none.
std::string_view find_extra(std::string_view extras, uint16_t id) {
  constexpr std::size_t header_size = 4;
  while (extras.size() >= header_size) {
    const std::string_view data = extras.substr(header_size, load<uint16_t>(&extras[2]));
    if (load<uint16_t>(&extras.front()) == id) {
      return data;
    }
    extras.remove_prefix(header_size + data.size());
  }
  return {};
}

/// A field that is too narrow for its value leaves it to the next number in the Zip64 extra field.
uint64_t widened(uint32_t field, std::string_view& zip64) {
  if (field != see_zip64 || zip64.size() < sizeof(uint64_t)) {
    return field;
  }
  const auto value = load<uint64_t>(&zip64.front());
  zip64.remove_prefix(sizeof value);
  return value;
}

/// `cursor` stands after the header's fixed fields.
Result<Entry> read_entry(Cursor& cursor, const std::string& header) {
  constexpr uint16_t encrypted_flag = 0x1;
  constexpr uint16_t utf8_flag = 0x800;
  constexpr uint16_t zip64_id = 0x0001;
  constexpr uint16_t unicode_path_id = 0x7075;
  constexpr std::size_t unicode_path_prefix = 5;  // A version and a checksum.

  const auto flags = load<uint16_t>(&header[8]);
  const std::size_t extras_size = load<uint16_t>(&header[30]);
  const std::size_t comment_size = load<uint16_t>(&header[32]);
  Entry entry{.name_offset = static_cast<uint32_t>(cursor.offset()),
              .name_size = load<uint16_t>(&header[28]),
              .crc = load<uint32_t>(&header[16]),
              .method = load<uint16_t>(&header[10]),
              .is_utf8 = static_cast<uint32_t>((flags & utf8_flag) != 0),
              .is_encrypted = static_cast<uint32_t>((flags & encrypted_flag) != 0)};
  if (cursor.remaining() < entry.name_size + extras_size + comment_size) {
    return damaged();
  }
  cursor.skip(entry.name_size);
  const std::string_view extras(cursor.take(extras_size));
  // WinRAR and Info-ZIP put a UTF-8 name beside one in the system's own code page.
  if (const std::string_view path = find_extra(extras, unicode_path_id); path.size() > unicode_path_prefix) {
    entry.name_offset += entry.name_size + static_cast<uint32_t>(path.data() - extras.data() + unicode_path_prefix);
    entry.name_size = static_cast<uint32_t>(path.size() - unicode_path_prefix);
    entry.is_utf8 = 1;
  }
  std::string_view zip64 = find_extra(extras, zip64_id);
  const uint64_t size = widened(load<uint32_t>(&header[24]), zip64);
  const uint64_t packed_size = widened(load<uint32_t>(&header[20]), zip64);
  const uint64_t local_offset = widened(load<uint32_t>(&header[42]), zip64);
  cursor.skip(comment_size);

  const Source& zip = cursor.source();
  const auto local = read_block(zip, local_header, local_offset);
  if (!local) {
    return damaged();
  }
  const uint64_t offset = local_offset + local->size() + load<uint16_t>(&(*local)[26]) + load<uint16_t>(&(*local)[28]);
  if (offset > zip.size() || packed_size > zip.size() - offset) {
    return damaged();
  }
  entry.packed_offset = static_cast<uint32_t>(offset);
  entry.packed_size = static_cast<uint32_t>(packed_size);
  entry.size = static_cast<uint32_t>(std::min<uint64_t>(size, see_zip64));  // Either is past the limit.
  return entry;
}

Result<void> check_sizes(const std::vector<Entry>& entries, std::size_t zip_size, const Usage& used) {
  uint64_t size = 0;
  uint64_t packed_size = 0;
  for (const Entry& entry : entries) {
    size += entry.size;
    packed_size += entry.packed_size;
  }
  if (used.bytes + size > most_unpacked_bytes) {
    return refuse({.code = ErrorCode::zip_too_large, .limit = static_cast<std::size_t>(most_unpacked_bytes)});
  }
  if (size > std::max(harmless_bytes, most_expansion * packed_size)) {
    return refuse({.code = ErrorCode::zip_expands_too_far, .limit = most_expansion});
  }
  return packed_size > zip_size ? damaged() : Result<void>();  // Entries that overlap make a bomb.
}

}  // namespace

Result<std::vector<Entry>> read_directory(const Source& zip, const Usage& used) {
  const auto extent = find_directory(zip);
  if (!extent || extent->offset > zip.size()) {
    return damaged();
  }
  Cursor cursor(zip);
  cursor.skip(static_cast<std::size_t>(extent->offset));
  std::vector<Entry> entries;
  std::string header;
  // Some writers let a count past 65,535 wrap round, so headers are read for as long as they come.
  while (cursor.remaining() >= central_header.size &&
         header.assign(std::string_view(cursor.take(central_header.size))).starts_with(central_header.signature)) {
    if (used.entries + entries.size() >= most_entries) {
      return refuse({.code = ErrorCode::zip_too_many_files, .limit = most_entries});
    }
    const auto entry = read_entry(cursor, header);
    if (!entry) {
      return refuse(entry.error());
    }
    entries.push_back(*entry);
  }
  if (entries.size() < extent->count) {
    return damaged();
  }
  return check_sizes(entries, zip.size(), used).transform([&] { return std::move(entries); });
}

}  // namespace sugatami::zip
