// A zip's central directory. The library unpacks the entries, and holds each to what is said of it here.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "bytes/source.hpp"
#include "report/error.hpp"

namespace sugatami::zip {

inline constexpr std::uint64_t most_unpacked_bytes = std::uint64_t{1} << 31;
/// The longest clip with a picture of each frame, and macOS's shadow of both.
inline constexpr std::size_t most_entries = 500'000;
/// Baked motions expand about 50 times, and only a run of one byte nears deflate's 1,032.
inline constexpr std::size_t most_expansion = 250;
/// Up to this size a zip unpacks at once however it expands, so a blank texture is no obstacle.
inline constexpr std::uint64_t harmless_bytes = std::uint64_t{128} << 20;

/// Both ranges lie within the zip. Every field is 32 bits, so that a list crosses to JavaScript as one typed array.
struct Entry {
  std::uint32_t name_offset = 0;
  std::uint32_t name_size = 0;
  std::uint32_t packed_offset = 0;
  std::uint32_t packed_size = 0;
  std::uint32_t size = 0;
  std::uint32_t crc = 0;
  std::uint32_t method = 0;
  std::uint32_t is_utf8 = 0;  ///< The name is marked as UTF-8. It may be so without a mark.
  std::uint32_t is_encrypted = 0;
};

/// What other zips have used of the limits. Zips within a zip share them.
struct Usage {
  std::size_t entries = 0;
  std::uint64_t bytes = 0;
};

/// Refuses a zip that is damaged, cut short or past a limit.
Result<std::vector<Entry>> read_directory(const Source& zip, const Usage& used = {});

}  // namespace sugatami::zip
