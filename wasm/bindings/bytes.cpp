#include "bytes.hpp"

#include <emscripten/bind.h>

#include <algorithm>

namespace sugatami::bindings {
namespace {

using emscripten::val;

/// Valid only until wasm memory next grows.
val view_of(std::span<const char> bytes) {
  return val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

}  // namespace

Bytes copy_to_js(std::string_view bytes) { return Bytes(view_of(bytes).call<val>("slice")); }

// A length that 32 bits cannot hold must not wrap round to one within the limits.
JsSource::JsSource(Bytes bytes)
    : bytes_(std::move(bytes)),
      size_(static_cast<std::size_t>(std::min<double>(bytes_["length"].as<double>(), SIZE_MAX))) {}

void JsSource::read(std::size_t offset, std::span<char> window) const {
  const val part = window.size() == size_ ? val(bytes_) : bytes_.call<val>("subarray", offset, offset + window.size());
  view_of(window).call<void>("set", part);
}

void JsSink::open(std::size_t size) { output_.call<void>("open", size); }

void JsSink::write(std::size_t offset, std::string_view bytes) { output_.call<void>("write", offset, view_of(bytes)); }

void JsSink::write_each(std::span<const std::uint32_t> offsets, std::string_view bytes) {
  output_.call<void>("writeEach", val(emscripten::typed_memory_view(offsets.size(), offsets.data())), view_of(bytes));
}

EMSCRIPTEN_BINDINGS(bytes) {
  emscripten::register_type<Bytes>("Uint8Array");
  emscripten::register_type<Output>(
      "{ open(size: number): void; write(offset: number, bytes: Uint8Array): void; "
      "writeEach(offsets: Uint32Array, bytes: Uint8Array): void }");
}

}  // namespace sugatami::bindings
