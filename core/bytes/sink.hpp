#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace sugatami {

/// Where a result is written, a window at a time. Its contents mean nothing if the operation is refused.
class Sink {
 public:
  virtual ~Sink() = default;
  /// Called once, before any write.
  virtual void open(std::size_t size) = 0;
  virtual void write(std::size_t offset, std::string_view bytes) = 0;
  /// Writes the same few bytes in many places, in one call because each call may leave wasm.
  virtual void write_each(std::span<const std::uint32_t> offsets, std::string_view bytes) = 0;
};

/// For an operation that is run only for its report.
class NullSink final : public Sink {
 public:
  void open(std::size_t /*size*/) override {}
  void write(std::size_t /*offset*/, std::string_view /*bytes*/) override {}
  void write_each(std::span<const std::uint32_t> /*offsets*/, std::string_view /*bytes*/) override {}
};

}  // namespace sugatami
