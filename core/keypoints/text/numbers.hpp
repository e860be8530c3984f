#pragma once

#include <limits>
#include <optional>
#include <string_view>

namespace sugatami::keypoints {

/// Stands for a number that a file leaves out.
inline constexpr double blank = std::numeric_limits<double>::quiet_NaN();

/// The whole text as a number, with a decimal point or comma. `blank` for "", "nan", "None" and their like.
std::optional<double> parse_number(std::string_view text);

/// A number, or the seconds of a clock such as "0:01:02.5" or "2024-05-01T09:01:02.5Z". Else `blank`.
double parse_time(std::string_view text);

/// The number that ends a name, its extension aside: 404 in "frame_404.jpg".
std::optional<double> trailing_number(std::string_view name);

/// Out of a float's range it gives NaN, where a cast would be undefined.
inline float to_float(double value) {
  constexpr double largest = std::numeric_limits<float>::max();
  return static_cast<float>(value >= -largest && value <= largest ? value : blank);
}

}  // namespace sugatami::keypoints
