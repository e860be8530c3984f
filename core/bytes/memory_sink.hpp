#pragma once

#include <string>
#include <utility>

#include "bytes/sink.hpp"

namespace sugatami {

/// For a result that is read again.
class MemorySink final : public Sink {
 public:
  const std::string& bytes() const { return bytes_; }
  std::string take() && { return std::move(bytes_); }

  void copy_to(Sink& other) const {
    other.open(bytes_.size());
    other.write(0, bytes_);
  }

  void open(std::size_t size) override {
    bytes_.resize_and_overwrite(size, [size](char*, std::size_t) { return size; });
  }

  void write(std::size_t offset, std::string_view part) override { part.copy(&bytes_[offset], part.size()); }

  void write_each(std::span<const std::uint32_t> offsets, std::string_view part) override {
    for (const std::uint32_t offset : offsets) {
      write(offset, part);
    }
  }

 private:
  std::string bytes_;
};

}  // namespace sugatami
