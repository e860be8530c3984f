// A track has many numbers a frame, so they leave wasm as typed arrays.
#pragma once

#include <cstdint>
#include <vector>

#include "convert.hpp"

namespace sugatami::bindings {

template <class T>
  requires std::is_arithmetic_v<T>
struct Plain<std::vector<T>> {
  static val to_js(const std::vector<T>& numbers) {
    return val(emscripten::typed_memory_view(numbers.size(), numbers.data())).template call<val>("slice");
  }
  static std::vector<T> from_js(const val& numbers) { return emscripten::convertJSArrayToNumberVector<T>(numbers); }
};

}  // namespace sugatami::bindings
