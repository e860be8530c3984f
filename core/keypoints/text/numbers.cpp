#include "keypoints/text/numbers.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "keypoints/text/file.hpp"

namespace sugatami::keypoints {
namespace {

constexpr std::string_view digits = "0123456789";

bool is_blank(std::string_view text) {
  static constexpr auto spellings = std::to_array<std::string_view>({"", "-", "none", "null", "na", "n/a", "#n/a"});
  return std::ranges::any_of(
      spellings, [&](std::string_view spelling) { return std::ranges::equal(text, spelling, {}, to_lower); });
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
  constexpr auto format = fast_float::chars_format::general | fast_float::chars_format::allow_leading_plus;
  for (const char decimal_mark : {'.', ','}) {
    double value = 0;
    const auto [end, error] = fast_float::from_chars_advanced(text.data(), text.data() + text.size(), value,
                                                              fast_float::parse_options(format, decimal_mark));
    if (error == std::errc() && end == text.data() + text.size()) {
      return std::isfinite(value) ? value : blank;
    }
  }
  return is_blank(text) ? std::optional(blank) : std::nullopt;
}

double parse_time(std::string_view text) {
  if (const std::size_t colon = text.find(':'); colon != std::string_view::npos) {
    text.remove_prefix(text.find_last_of("T ", colon) + 1);
    text = text.substr(0, text.find_first_of("Z+- "));
  }
  double seconds = 0;
  for (std::size_t colon = 0; colon != std::string_view::npos; text.remove_prefix(colon + 1)) {
    colon = text.find(':');
    seconds = seconds * 60 + parse_number(text.substr(0, colon)).value_or(blank);
  }
  return seconds;
}

std::optional<double> trailing_number(std::string_view name) {
  if (const std::size_t dot = name.rfind('.'); dot < name.size() - 1 && !is_digit(name[dot + 1])) {
    name = name.substr(0, dot);
  }
  if (name.empty() || !is_digit(name.back())) {
    return std::nullopt;
  }
  return parse_number(name.substr(name.find_last_not_of(digits) + 1));
}

}  // namespace sugatami::keypoints
