#include "files/kind.hpp"

#include <array>
#include <string_view>

namespace sugatami {
namespace {

using namespace std::string_view_literals;

struct Signature {
  FileKind kind;
  std::string_view bytes;
  std::size_t offset = 0;
};

constexpr std::array signatures{
    Signature{FileKind::motion, "Vocaloid Motion Data"},
    Signature{FileKind::pose, "Vocaloid Pose Data"},
    // Poses that an editor has saved as UTF-8 or UTF-16, so that the refusal can say so.
    Signature{FileKind::pose, "\xef\xbb\xbfVocaloid Pose Data"},
    Signature{FileKind::pose, "\xff\xfeV\0o\0c\0a\0l\0o\0i\0d\0 \0P\0"sv},
    Signature{FileKind::model, "PMX "},
    Signature{FileKind::model, "Pmd"},
    Signature{FileKind::project, "Polygon Movie maker"},
    Signature{FileKind::zip, "PK\3\4"},
    Signature{FileKind::zip, "PK\5\6"},
    Signature{FileKind::video, "ftyp", 4},           // MP4, MOV
    Signature{FileKind::video, "moov", 4},           // older MOV
    Signature{FileKind::video, "wide", 4},           // older MOV
    Signature{FileKind::video, "mdat", 4},           // older MOV
    Signature{FileKind::video, "\x1a\x45\xdf\xa3"},  // WebM, Matroska
    Signature{FileKind::video, "AVI ", 8},
    Signature{FileKind::video, "\x30\x26\xb2\x75"},  // WMV
    Signature{FileKind::video, "\0\0\1\xba"sv},      // MPEG
    Signature{FileKind::video, "FLV\1"},
};

}  // namespace

FileKind identify(const Source& file) {
  const std::string head = file.slice(0, signature_length);
  for (const auto& [kind, bytes, offset] : signatures) {
    // Letters that are not at the very start could be a table's, but a table holds no NUL.
    if (head.size() > offset && head[offset] == bytes[0] && (offset == 0 || head.contains('\0')) &&
        std::string_view(head).substr(offset).starts_with(bytes)) {
      return kind;
    }
  }
  return FileKind::other;
}

Result<void> check_size(std::size_t bytes) {
  if (bytes == 0) {
    return refuse({.code = ErrorCode::empty_file});
  }
  if (bytes > most_file_bytes) {
    return refuse({.code = ErrorCode::too_large, .limit = most_file_bytes});
  }
  return {};
}

}  // namespace sugatami
