#include "keypoints/formats/read_file.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "files/kind.hpp"
#include "keypoints/formats/formats.hpp"
#include "keypoints/text/json.hpp"

namespace sugatami::keypoints {
namespace {

/// NumPy's arrays, and pickles by protocol.
constexpr std::array python_signatures{"\x93NUMPY", "\x80\2", "\x80\3", "\x80\4", "\x80\5"};

/// What a file is, if it is no text that the formats could read.
std::optional<ErrorCode> identify_binary(const File& file) {
  const std::string_view start = file.head().substr(0, 128);
  if (identify(MemorySource(start)) == FileKind::video) {
    return ErrorCode::video_file;
  }
  if (start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF")) {
    return ErrorCode::utf16_text;
  }
  const bool is_python_zip = start.starts_with("PK\3\4") && (start.contains(".npy") || start.contains(".pkl"));
  if (is_python_zip ||
      std::ranges::any_of(python_signatures, [&](const char* bytes) { return start.starts_with(bytes); })) {
    return ErrorCode::python_file;
  }
  if (start.size() > 3 && ((start[1] == 0 && start[3] == 0) != (start[0] == 0 && start[2] == 0))) {
    return ErrorCode::utf16_text;
  }
  return start.contains('\0') ? std::optional(ErrorCode::not_keypoints) : std::nullopt;
}

Result<Detections> read_text(const File& file) {
  if (file.is_short() && file.head().find_first_not_of(" \t\r\n") == std::string_view::npos) {
    return refuse({.code = ErrorCode::empty_file});
  }
  for (const FormatReader read : format_readers) {
    if (auto detections = read(file); detections || detections.error().code != ErrorCode::not_keypoints) {
      return detections;
    }
  }
  return not_this_format();
}

/// Keypoints are ASCII, so dropping the zero bytes shows enough of UTF-16 to know them by.
bool hides_keypoints(const File& file) {
  std::string text(file.head());
  std::erase_if(text, [](char c) { return c == '\0' || c == '\xFE' || c == '\xFF'; });
  const auto read = read_text(File(file.name(), MemorySource(text)));
  return read || read.error().code != ErrorCode::not_keypoints;
}

/// Content cannot vouch for a file that is damaged from its first byte, but such a name can.
bool is_named_as_keypoints(const File& file) {
  const std::string_view name = file.name();
  const bool is_json = json::starts_like_json(file) || file.head().starts_with("null");
  return name == "smoothed.txt" || name == "pos.txt" || name == "start_frame.txt" || name == "size.txt" ||
         name.ends_with("_keypoints.json") || (name.ends_with(".json") && trailing_number(name) && !is_json);
}

/// macOS's shadows have the names of the real files, and a README may quote them.
bool is_decoy(std::string_view path, std::string_view name) {
  return name.starts_with("._") || path.contains("__MACOSX") || name.starts_with("readme") || name.ends_with(".md");
}

}  // namespace

std::expected<Detections, Refusal> read_file(std::string_view path, const Source& source) {
  const File file(path, source);
  if (is_decoy(path, file.name())) {
    return std::unexpected(Refusal{{.code = ErrorCode::not_keypoints, .file = std::string(path)}, true});
  }
  const auto binary = identify_binary(file);
  auto read = binary ? refuse({.code = *binary}) : read_text(file);
  if (read) {
    return std::move(*read);
  }
  Error& error = read.error();
  error.file = path;
  const bool is_unknown = binary || error.code == ErrorCode::not_keypoints || error.code == ErrorCode::empty_file;
  const bool is_unrelated =
      is_unknown && !is_named_as_keypoints(file) && (error.code != ErrorCode::utf16_text || !hides_keypoints(file));
  return std::unexpected(Refusal{std::move(error), is_unrelated});
}

}  // namespace sugatami::keypoints
