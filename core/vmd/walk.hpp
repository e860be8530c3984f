// The one reader of VMD's structure. It builds nothing: a visitor sees the records where they lie, and may edit them.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>

#include "bytes/cursor.hpp"
#include "report/error.hpp"
#include "vmd/records.hpp"

namespace sugatami::vmd {

/// Consecutive records of one kind. The bytes are valid only during the visit.
struct Batch {
  Record kind{};
  std::size_t offset = 0;  ///< Of the first record, in the file.
  std::size_t stride = 0;
  std::span<char> bytes{};

  std::size_t count() const { return bytes.size() / stride; }

  template <class Visit>
  void for_each(Visit visit) const {
    for (std::size_t at = 0; at < bytes.size(); at += stride) {
      visit(&bytes[at], offset + at);
    }
  }
};

using Visitor = std::function<void(const Batch&)>;

struct Outline {
  std::string model_name{};           ///< CP932.
  std::size_t bone_section = 0;       ///< The offset of the count of bone keys.
  std::size_t tail_size = 0;          ///< Bytes after the last section, which are not visited.
  bool tail_is_stray_record = false;  ///< One exporter writes a camera record after a camera count of 0.
};

/// Visits every record in file order, and leaves the cursor finished. The file may end after any section.
Result<Outline> walk(Cursor& cursor, const Visitor& visit);

}  // namespace sugatami::vmd
