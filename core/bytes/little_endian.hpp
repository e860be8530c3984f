#pragma once

#include <bit>
#include <cstring>
#include <type_traits>

namespace sugatami {

static_assert(std::endian::native == std::endian::little, "MMD's formats are copied to and from memory as they are");

template <class T>
  requires std::is_trivially_copyable_v<T>
T load(const char* bytes) {
  T value;
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

template <class T>
  requires std::is_trivially_copyable_v<T>
void store(char* bytes, const T& value) {
  std::memcpy(bytes, &value, sizeof value);
}

}  // namespace sugatami
