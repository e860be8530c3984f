#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "bytes/source.hpp"

namespace sugatami::keypoints {

/// A file to be read as text. Its first window is kept, since every format looks at it and most files end within it.
class File {
 public:
  File(std::string_view path, const Source& source);

  /// In lower case, without its folders.
  std::string_view name() const { return name_; }
  /// The first window, without a UTF-8 byte-order mark.
  std::string_view head() const { return head_; }
  bool mentions(std::string_view text) const { return head().contains(text); }
  bool is_short() const { return source_.size() <= Source::window_size; }

  /// Goes through the text, a window at a time.
  class Windows {
   public:
    explicit Windows(const File& file) : file_(file) {}
    /// Empty at the end. It is valid until the next call.
    std::string_view next();

   private:
    const File& file_;
    std::size_t offset_ = 0;
    std::string buffer_;
  };

  /// The number, from 1, of the line that holds this offset into the text. It reads the file again.
  std::size_t line_at(std::size_t offset) const;

 private:
  const Source& source_;
  std::string name_;
  std::string head_;
};

/// ASCII letters only.
constexpr char to_lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

}  // namespace sugatami::keypoints
