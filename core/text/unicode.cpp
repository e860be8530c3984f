#include "text/unicode.hpp"

#include <rapidjson/encodedstream.h>
#include <rapidjson/encodings.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/stringbuffer.h>

namespace sugatami::unicode {
namespace {

template <class Encoding, class Stream>
char32_t next_character(Stream& stream) {
  unsigned character = 0;
  return Encoding::Decode(stream, &character) ? character : replacement;
}

/// Little-endian 16-bit units, in the shape that RapidJSON's decoders read.
struct Utf16Stream {
  using Ch = char16_t;
  rapidjson::MemoryStream bytes;
  Ch Take() { return rapidjson::UTF16LE<Ch>::Take(bytes); }  // NOLINT(readability-identifier-naming)
};

}  // namespace

std::string to_utf8(std::u32string_view text) {
  rapidjson::StringBuffer bytes;
  for (const char32_t character : text) {
    rapidjson::UTF8<>::Encode(bytes, character);
  }
  return {bytes.GetString(), bytes.GetSize()};
}

std::u32string from_utf8(std::string_view bytes) {
  std::u32string text;
  for (rapidjson::MemoryStream stream(bytes.data(), bytes.size()); stream.Tell() < bytes.size();) {
    text += next_character<rapidjson::UTF8<>>(stream);
  }
  return text;
}

std::u32string from_utf16le(std::string_view bytes) {
  std::u32string text;
  for (Utf16Stream stream{{bytes.data(), bytes.size()}}; stream.bytes.Tell() < bytes.size();) {
    text += next_character<rapidjson::UTF16<char16_t>>(stream);
  }
  return text;
}

}  // namespace sugatami::unicode
