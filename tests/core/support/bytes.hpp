#pragma once

#include <string>
#include <string_view>
#include <type_traits>

#include "bytes/memory_sink.hpp"

namespace sugatami::test {

/// The values' bytes one after another, as MMD's formats hold them.
template <class... Values>
std::string pack(const Values&... values) {
  static_assert((!std::is_pointer_v<std::decay_t<Values>> && ...));
  std::string bytes;
  (bytes.append(reinterpret_cast<const char*>(&values), sizeof values), ...);
  return bytes;
}

/// A name in a fixed field: cut if long, else ended by a NUL and padded as MMD pads.
inline std::string field(std::string name, std::size_t width) {
  name += '\0';
  name.resize(width, '\xfd');
  return name;
}

using StringSink = MemorySink;

}  // namespace sugatami::test
