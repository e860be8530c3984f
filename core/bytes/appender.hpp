#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "bytes/sink.hpp"
#include "bytes/source.hpp"

namespace sugatami {

/// Gathers small pieces into windows, since each write may leave wasm.
class Appender {
 public:
  explicit Appender(Sink& sink) : sink_(sink) {}

  void append(std::string_view bytes) {
    window_ += bytes;
    if (window_.size() >= Source::window_size) {
      flush();
    }
  }

  void flush() {
    sink_.write(written_, window_);
    written_ += window_.size();
    window_.clear();
  }

 private:
  Sink& sink_;
  std::string window_;
  std::size_t written_ = 0;
};

}  // namespace sugatami
