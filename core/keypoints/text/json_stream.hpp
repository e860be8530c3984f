#pragma once

#include <rapidjson/reader.h>

#include <cstddef>
#include <string_view>

#include "keypoints/text/file.hpp"

namespace sugatami::keypoints::json {

/// Hands a file's windows to the parser, and stops if it goes on for long without finding a record: RapidJSON would
/// buffer a string of any length.
class Feed {
 public:
  explicit Feed(const File& file) : windows_(file) {}

  /// Past the end, a NUL each time.
  [[gnu::noinline]] std::string_view next() {
    const std::string_view window = is_starved() ? std::string_view() : windows_.next();
    offset_ += window.size();
    is_at_end_ = window.empty();
    return is_at_end_ ? std::string_view("\0", 1) : window;
  }

  void note_record() { last_record_ = offset_; }
  bool is_starved() const { return offset_ - last_record_ > longest_record; }
  bool is_at_end() const { return is_at_end_; }
  /// Of the end of the current window.
  std::size_t offset() const { return offset_; }

 private:
  static constexpr std::size_t longest_record = std::size_t{32} << 20;

  File::Windows windows_;
  std::size_t offset_ = 0;
  std::size_t last_record_ = 0;
  bool is_at_end_ = false;
};

// NOLINTBEGIN(readability-identifier-naming, readability-convert-member-functions-to-static): RapidJSON's concept.
/// Three pointers, so that the parser can keep a copy in registers.
class Stream {
 public:
  using Ch = char;

  explicit Stream(Feed& feed) : feed_(&feed) { refill(); }

  char Peek() const { return *at_; }
  char Take() {
    const char taken = *at_;
    if (++at_ == end_) [[unlikely]] {
      refill();
    }
    return taken;
  }
  std::size_t Tell() const { return feed_->offset() - static_cast<std::size_t>(end_ - at_); }

  // For parsing in place, which is not used.
  char* PutBegin() { return nullptr; }
  void Put(char /*unused*/) {}
  std::size_t PutEnd(char* /*unused*/) { return 0; }

 private:
  void refill() {
    const std::string_view window = feed_->next();
    at_ = window.data();
    end_ = at_ + window.size();
  }

  Feed* feed_;
  const char* at_ = nullptr;
  const char* end_ = nullptr;
};

}  // namespace sugatami::keypoints::json

template <>
struct rapidjson::StreamTraits<sugatami::keypoints::json::Stream> {
  static constexpr int copyOptimization = 1;
};
// NOLINTEND(readability-identifier-naming, readability-convert-member-functions-to-static)
