// The core's windows onto files that stay in JavaScript's memory.
#pragma once

#include <emscripten/val.h>

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "bytes/sink.hpp"
#include "bytes/source.hpp"

namespace sugatami::bindings {

/// A Uint8Array.
EMSCRIPTEN_DECLARE_VAL_TYPE(Bytes);
/// The library's Output class.
EMSCRIPTEN_DECLARE_VAL_TYPE(Output);

/// A length that 32 bits cannot hold must not wrap round to one within the limits.
inline std::size_t to_size(double length) { return static_cast<std::size_t>(std::clamp<double>(length, 0, SIZE_MAX)); }

/// A Uint8Array of its own.
Bytes copy_to_js(std::string_view bytes);

class JsSource final : public Source {
 public:
  explicit JsSource(Bytes bytes);
  std::size_t size() const override { return size_; }
  void read(std::size_t offset, std::span<char> window) const override;

 private:
  Bytes bytes_;
  std::size_t size_;
};

class JsSink final : public Sink {
 public:
  explicit JsSink(Output output) : output_(std::move(output)) {}
  void open(std::size_t size) override;
  void write(std::size_t offset, std::string_view bytes) override;
  void write_each(std::span<const std::uint32_t> offsets, std::string_view bytes) override;

 private:
  Output output_;
};

}  // namespace sugatami::bindings
