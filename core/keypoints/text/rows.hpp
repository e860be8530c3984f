#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "keypoints/text/file.hpp"
#include "report/error.hpp"

namespace sugatami::keypoints {

/// Splits a line into trimmed, unquoted cells. Spaces as delimiters may come in runs.
void split_cells(std::string_view line, char delimiter, std::vector<std::string_view>& cells);

/// Goes through the lines of a table, with any line ending, passing over empty ones and `#` comments.
class Rows {
 public:
  /// A table's first row lies within this many lines: titles and notes may come before it.
  static constexpr std::size_t most_title_lines = 30;

  explicit Rows(const File& file) : windows_(file) {}

  /// False at the end, and at a line or a run of empty lines too long for a table: see `is_complete`.
  bool next();
  bool is_complete() const { return joined_.size() <= longest_line && empty_lines_ <= most_empty_lines; }

  std::string_view line() const { return line_; }
  std::size_t line_number() const { return line_number_; }
  /// Whether the file ends within this line.
  bool is_unfinished() const { return is_unfinished_; }

  /// The delimiter that this line appears to use.
  char delimiter() const;
  /// Valid until the next call.
  std::span<const std::string_view> cells(char delimiter);

  /// Blames this line, or the file's end if that lies within it.
  Error fault() const;

 private:
  static constexpr std::size_t longest_line = std::size_t{1} << 20;
  static constexpr std::size_t most_empty_lines = 200'000;

  bool read_line();

  File::Windows windows_;
  std::string_view rest_;
  std::string joined_;  ///< A line that spans windows.
  std::string_view line_;
  std::vector<std::string_view> cells_;
  std::size_t line_number_ = 0;
  std::size_t empty_lines_ = 0;
  char ending_ = '\n';
  bool is_unfinished_ = false;
};

}  // namespace sugatami::keypoints
