// MMD's text encoding: Shift JIS with Microsoft's extensions.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace sugatami::cp932 {

constexpr bool is_lead(char byte) {
  const auto value = static_cast<unsigned char>(byte);
  return (value >= 0x81 && value <= 0x9f) || (value >= 0xe0 && value <= 0xfc);
}

/// The character that starts at `offset`. A lead byte that ends the text is a character of its own.
constexpr std::string_view character_at(std::string_view text, std::size_t offset) {
  return text.substr(offset, is_lead(text[offset]) ? 2 : 1);
}

/// To UTF-8, with U+FFFD for what is not CP932.
std::string decode(std::string_view bytes);

/// From UTF-8, as Windows does it: the same choice among duplicate codes, and `?` for what CP932 lacks.
std::string encode(std::string_view utf8);

}  // namespace sugatami::cp932
