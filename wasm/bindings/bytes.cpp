#include "bytes.hpp"

#include <emscripten/bind.h>
#include <emscripten/em_js.h>

// A clip may be 100,000 small files, and the same two steps through `val` cost a fifth of reading one.
// clang-format off
EM_JS_DEPS(bytes, "$Emval")
EM_JS(double, length_of, (emscripten::EM_VAL handle), { return Emval.toValue(handle).length; })
EM_JS(void, copy_from, (emscripten::EM_VAL handle, std::size_t offset, std::size_t length, char* window), {
  const bytes = Emval.toValue(handle);
  HEAPU8.set(length === bytes.length ? bytes : bytes.subarray(offset, offset + length), window);
})
// clang-format on

namespace sugatami::bindings {
namespace {

using emscripten::val;

/// Valid only until wasm memory next grows.
val view_of(std::span<const char> bytes) {
  return val(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

}  // namespace

Bytes copy_to_js(std::string_view bytes) { return Bytes(view_of(bytes).call<val>("slice")); }

JsSource::JsSource(Bytes bytes) : bytes_(std::move(bytes)), size_(to_size(length_of(bytes_.as_handle()))) {}

void JsSource::read(std::size_t offset, std::span<char> window) const {
  copy_from(bytes_.as_handle(), offset, window.size(), window.data());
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
