#pragma once

#include <rapidjson/reader.h>

#include <cstddef>
#include <string>
#include <string_view>

#include "keypoints/text/file.hpp"

namespace sugatami::keypoints::json {

/// A stretch of a file that slides along ahead of the parser. It ends in a NUL.
class Stretch {
 public:
  explicit Stretch(const File& file) : windows_(file), is_last_(file.is_short()), text_(windows_.next()) {}

  char* begin() { return text_.data(); }
  /// Until here, a whole token is sure to follow.
  const char* safe_end() const { return is_last_ ? end() + 1 : end() - longest_token; }
  bool ends_at(const char* at) const { return is_last_ && at == end(); }
  std::size_t offset_of(const char* at) const { return dropped_ + static_cast<std::size_t>(at - text_.data()); }

  /// Drops what lies before `at`, and reads on.
  [[gnu::noinline]] char* slide_to(const char* at) {
    const auto used = static_cast<std::size_t>(at - text_.data());
    dropped_ += used;
    text_.erase(0, used);
    const std::string_view window = windows_.next();
    is_last_ = window.size() < Source::window_size;
    text_ += window;
    return begin();
  }

 private:
  static constexpr std::size_t longest_token = Source::window_size / 2;

  const char* end() const { return text_.data() + text_.size(); }

  File::Windows windows_;
  bool is_last_;
  std::string text_;
  std::size_t dropped_ = 0;
};

// NOLINTBEGIN(readability-identifier-naming): RapidJSON's names.
/// RapidJSON's own stream for parsing in place. Looking for the window's end between tokens, and not at every
/// character, is what makes it as fast as on a whole file.
struct Stream : rapidjson::InsituStringStream {
  explicit Stream(Stretch& text)
      : rapidjson::InsituStringStream(text.begin()), stretch(&text), safe_end(text.safe_end()) {}

  Stretch* stretch;
  const char* safe_end;
};

}  // namespace sugatami::keypoints::json

template <>
inline void rapidjson::SkipWhitespace(sugatami::keypoints::json::Stream& is) {
  while (true) {
    char* at = is.src_;
    while (*at == ' ' || *at == '\n' || *at == '\t' || *at == '\r') {
      ++at;
    }
    is.src_ = at;
    if (at < is.safe_end) [[likely]] {
      return;
    }
    is.src_ = is.stretch->slide_to(at);
    is.safe_end = is.stretch->safe_end();
  }
}

template <>
struct rapidjson::StreamTraits<sugatami::keypoints::json::Stream> {
  static constexpr int copyOptimization = 1;
};
// NOLINTEND(readability-identifier-naming)
