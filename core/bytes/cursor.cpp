#include "bytes/cursor.hpp"

#include <algorithm>

namespace sugatami {

Cursor::Cursor(const Source& source, Sink* copy)
    : source_(source), copy_(copy), size_(source.size()), window_(new char[std::min(size_, Source::window_size)]) {
  if (copy_) {
    copy_->open(size_);
  }
}

void Cursor::skip(std::size_t length) {
  if (!copy_ && length > filled_ - used_) {
    window_offset_ = offset() + length;
    filled_ = used_ = 0;
    return;
  }
  while (length > 0) {
    length -= take(std::min(length, Source::window_size)).size();
  }
}

void Cursor::finish() {
  skip(remaining());
  refill();
}

void Cursor::refill() {
  if (copy_) {
    copy_->write(window_offset_, {window_.get(), used_});
  }
  window_offset_ += used_;
  used_ = 0;
  filled_ = std::min(Source::window_size, remaining());
  source_.read(window_offset_, {window_.get(), filled_});
}

}  // namespace sugatami
