#include "text/cp932.hpp"

#include <array>
#include <cstdint>
#include <numeric>
#include <vector>

#include "text/unicode.hpp"

namespace sugatami::cp932 {
namespace {

constexpr unsigned first_trail = 0x40;
constexpr unsigned last_trail = 0xfc;
constexpr std::size_t row_length = last_trail - first_trail + 1;
constexpr std::size_t low_rows = 0x9f - 0x81 + 1;
constexpr std::size_t high_rows = 0xfc - 0xe0 + 1;

using Table = std::array<char16_t, (low_rows + high_rows) * row_length>;

const Table& two_byte_characters() {
  static Table table{
#include "cp932_table.inc"
  };
  // It is stored as steps, which are summed once.
  [[maybe_unused]] static const bool summed =
      std::partial_sum(table.begin(), table.end(), table.begin()) == table.end();
  return table;
}

/// A code is one byte, or lead * 256 + trail. Gives 0 for a code with no character.
char32_t character_of(unsigned code) {
  const unsigned lead = code >> 8;
  const unsigned trail = code & 0xff;
  if (code < 0x80) {
    return code;
  }
  if (code >= 0xa1 && code <= 0xdf) {
    return U'｡' + (code - 0xa1);
  }
  if (!is_lead(static_cast<char>(lead)) || trail < first_trail || trail > last_trail) {
    return 0;
  }
  const std::size_t row = lead < 0xe0 ? lead - 0x81 : lead - 0xe0 + low_rows;
  return two_byte_characters()[row * row_length + trail - first_trail];
}

std::vector<std::uint16_t> codes_by_character() {
  std::vector<std::uint16_t> codes(0x10000, '?');
  // Windows writes a character's lowest code, but never from NEC's copy of the IBM extensions (rows ED and EE).
  for (unsigned code = 0xfcfc; code > 0; --code) {
    if (const char32_t character = character_of(code); character != 0 && (code < 0xed00 || code >= 0xef00)) {
      codes[character] = code;
    }
  }
  return codes;
}

}  // namespace

std::string decode(std::string_view bytes) {
  std::u32string text;
  for (std::size_t offset = 0; offset < bytes.size();) {
    unsigned code = 0;
    for (const char byte : character_at(bytes, offset)) {
      code = code << 8 | static_cast<unsigned char>(byte);
      ++offset;
    }
    const char32_t character = character_of(code);
    text += character != 0 ? character : unicode::replacement;
  }
  return unicode::to_utf8(text);
}

std::string encode(std::string_view utf8) {
  static const std::vector<std::uint16_t> codes = codes_by_character();
  std::string bytes;
  for (const char32_t character : unicode::from_utf8(utf8)) {
    const unsigned code = character < codes.size() ? codes[character] : '?';
    if (code > 0xff) {
      bytes += static_cast<char>(code >> 8);
    }
    bytes += static_cast<char>(code);
  }
  return bytes;
}

}  // namespace sugatami::cp932
