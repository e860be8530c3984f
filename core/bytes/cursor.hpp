#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "bytes/sink.hpp"
#include "bytes/source.hpp"

namespace sugatami {

/// Moves forward through a source. With a sink, every byte passed is copied there, along with any edits made to it.
class Cursor {
 public:
  explicit Cursor(const Source& source, Sink* copy = nullptr);

  const Source& source() const { return source_; }
  std::size_t offset() const { return window_offset_ + used_; }
  std::size_t remaining() const { return size_ - offset(); }

  /// The next `length` bytes, valid and editable until the next call. They must remain, and fit in a window.
  std::span<char> take(std::size_t length) {
    if (length > filled_ - used_) {
      refill();
    }
    used_ += length;
    return {window_.get() + used_ - length, length};
  }

  /// Passes `length` bytes, which must remain.
  void skip(std::size_t length);

  /// Passes the rest, which completes the copy.
  void finish();

 private:
  void refill();

  const Source& source_;
  Sink* copy_;
  std::size_t size_;
  std::unique_ptr<char[]> window_;  // NOLINT(modernize-avoid-c-arrays): a vector would clear it first
  std::size_t window_offset_ = 0;
  std::size_t filled_ = 0;
  std::size_t used_ = 0;
};

}  // namespace sugatami
