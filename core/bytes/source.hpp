#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace sugatami {

/// A file's bytes, read a window at a time. Copying a large file into wasm memory whole costs more than mirroring it,
/// whereas a window stays in the processor's cache.
class Source {
 public:
  static constexpr std::size_t window_size = std::size_t{96} * 1024;

  virtual ~Source() = default;
  virtual std::size_t size() const = 0;
  /// Fills `window` from `offset`. The range must lie within the file.
  virtual void read(std::size_t offset, std::span<char> window) const = 0;

  /// Up to `length` bytes from `offset`; fewer where the file ends.
  std::string slice(std::size_t offset, std::size_t length) const {
    std::string bytes;
    bytes.resize_and_overwrite(std::min(length, size() - offset), [&](char* data, std::size_t) {
      const std::span window(data, std::min(length, size() - offset));
      read(offset, window);
      return window.size();
    });
    return bytes;
  }
};

/// A source over bytes that outlive it.
class MemorySource final : public Source {
 public:
  explicit MemorySource(std::string_view bytes) : bytes_(bytes) {}
  std::size_t size() const override { return bytes_.size(); }
  void read(std::size_t offset, std::span<char> window) const override {
    bytes_.copy(window.data(), window.size(), offset);
  }

 private:
  std::string_view bytes_;
};

}  // namespace sugatami
