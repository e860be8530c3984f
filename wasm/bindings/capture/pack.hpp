// Packs a value into a Uint8Array and unpacks it. What is kept between calls then belongs to JavaScript's collector,
// and outlives an instance that crashes. The bytes mean something only to the build that made them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <ranges>
#include <span>
#include <type_traits>

#include "bytes.hpp"

namespace sugatami::bindings {

/// Calls `visit` with each run of bytes in a value that is made of numbers, vectors, strings, arrays and aggregates.
/// If `visit` overwrites a container's size, the container takes that size.
template <class T, class Visit>
void for_each_run(T& value, const Visit& visit) {
  const auto bytes_of = [](auto* items, std::size_t count) {
    return std::span(reinterpret_cast<char*>(items), count * sizeof *items);
  };
  if constexpr (std::is_trivially_destructible_v<T>) {
    visit(bytes_of(&value, 1));
  } else if constexpr (std::ranges::contiguous_range<T>) {
    if constexpr (requires { value.resize(0); }) {
      std::size_t size = value.size();
      visit(bytes_of(&size, 1));
      value.resize(size);
    }
    if constexpr (std::is_trivially_destructible_v<std::ranges::range_value_t<T>>) {
      visit(bytes_of(value.data(), value.size()));
    } else {
      std::ranges::for_each(value, [&](auto& item) { for_each_run(item, visit); });
    }
  } else {
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wc++26-extensions"  // so that a new member needs no change here
    auto& [... members] = value;
#pragma clang diagnostic pop
    (for_each_run(members, visit), ...);
  }
}

template <class T>
Bytes pack(T& value) {
  std::size_t size = 0;
  for_each_run(value, [&](std::span<char> run) { size += run.size(); });
  emscripten::val packed = emscripten::val::global("Uint8Array").new_(size);
  std::size_t offset = 0;
  for_each_run(value, [&](std::span<char> run) {
    packed.call<void>("set", emscripten::typed_memory_view(run.size(), run.data()), offset);
    offset += run.size();
  });
  return Bytes(packed);
}

template <class T>
T unpack(const Bytes& packed) {
  const JsSource source(packed);
  T value;
  std::size_t offset = 0;
  for_each_run(value, [&](std::span<char> run) {
    source.read(offset, run);
    offset += run.size();
  });
  return value;
}

}  // namespace sugatami::bindings
