#include "keypoints/text/file.hpp"

#include <algorithm>

namespace sugatami::keypoints {

File::File(std::string_view path, const Source& source)
    : source_(source), name_(path.substr(path.find_last_of("/\\") + 1)), head_(source.slice(0, Source::window_size)) {
  std::ranges::transform(name_, name_.begin(), to_lower);
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (head_.starts_with(byte_order_mark)) {
    head_.erase(0, byte_order_mark.size());
  }
}

std::string_view File::Windows::next() {
  const std::size_t offset = offset_;
  const std::size_t length = std::min(Source::window_size, file_.source_.size() - offset);
  offset_ += length;
  if (offset == 0) {
    return file_.head();
  }
  buffer_.resize(length);
  if (length > 0) {
    file_.source_.read(offset, buffer_);
  }
  return buffer_;
}

std::size_t File::line_at(std::size_t offset) const {
  std::size_t line = 1;
  const char ending = head_.contains('\r') && !head_.contains('\n') ? '\r' : '\n';
  Windows windows(*this);
  for (auto text = windows.next().substr(0, offset); !text.empty(); text = windows.next().substr(0, offset)) {
    line += static_cast<std::size_t>(std::ranges::count(text, ending));
    offset -= text.size();
  }
  return line;
}

}  // namespace sugatami::keypoints
