#include "keypoints/text/rows.hpp"

#include <algorithm>

namespace sugatami::keypoints {
namespace {

std::string_view trim(std::string_view cell) {
  const auto is_padding = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '"'; };
  while (!cell.empty() && is_padding(cell.front())) {
    cell.remove_prefix(1);
  }
  while (!cell.empty() && is_padding(cell.back())) {
    cell.remove_suffix(1);
  }
  return cell;
}

/// A delimiter within quotes is text.
std::size_t cell_length(std::string_view rest, char delimiter) {
  std::size_t from = 0;
  for (std::size_t quote = rest.find_first_not_of(' '); quote < rest.size() && rest[quote] == '"'; quote = from) {
    from = std::min(rest.find('"', quote + 1), rest.size() - 1) + 1;
  }
  return std::min(rest.find(delimiter, from), rest.size());
}

}  // namespace

void split_cells(std::string_view line, char delimiter, std::vector<std::string_view>& cells) {
  cells.clear();
  for (std::size_t at = 0; at <= line.size();) {
    const bool is_in_run = delimiter == ' ' && (at == line.size() || line[at] == ' ');
    const std::size_t length = is_in_run ? 0 : cell_length(line.substr(at), delimiter);
    if (!is_in_run) {
      cells.push_back(trim(line.substr(at, length)));
    }
    at += length + 1;
  }
}

bool Rows::read_line() {
  joined_.clear();
  while (is_complete()) {
    if (const std::size_t end = rest_.find(ending_); end != std::string_view::npos) {
      line_ = joined_.empty() ? rest_.substr(0, end) : joined_.append(rest_.substr(0, end));
      rest_.remove_prefix(end + 1);
      return true;
    }
    joined_ += rest_;
    rest_ = windows_.next();
    if (line_number_ == 1 && joined_.empty() && !rest_.contains('\n') && rest_.contains('\r')) {
      ending_ = '\r';
    }
    if (rest_.empty()) {
      line_ = joined_;
      is_unfinished_ = true;
      return !line_.empty();
    }
  }
  return false;
}

bool Rows::next() {
  empty_lines_ = 0;
  for (++line_number_; read_line(); ++line_number_, ++empty_lines_) {
    const std::size_t last = line_.find_last_not_of(" \r\x1A");
    line_ = line_.substr(0, last + 1);
    if (!line_.empty() && !line_.starts_with("# ")) {
      return true;
    }
  }
  return false;
}

char Rows::delimiter() const {
  const auto count = [&](char c) { return std::ranges::count(line_, c); };
  for (const char delimiter : {';', '\t', '|'}) {
    if (count(delimiter) > 1) {
      return delimiter;
    }
  }
  return count(' ') > 3 * count(',') ? ' ' : ',';
}

std::span<const std::string_view> Rows::cells(char delimiter) {
  split_cells(line_, delimiter, cells_);
  return cells_;
}

Error Rows::fault() const {
  return {.code = is_unfinished_ ? ErrorCode::keypoints_cut : ErrorCode::keypoints_malformed, .line = line_number_};
}

}  // namespace sugatami::keypoints
