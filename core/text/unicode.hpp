#pragma once

#include <string>
#include <string_view>

namespace sugatami::unicode {

inline constexpr char32_t replacement = U'\uFFFD';

std::string to_utf8(std::u32string_view text);

/// Both give U+FFFD for what is malformed.
std::u32string from_utf8(std::string_view bytes);
std::u32string from_utf16le(std::string_view bytes);

}  // namespace sugatami::unicode
