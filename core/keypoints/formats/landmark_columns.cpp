#include "keypoints/formats/landmark_columns.hpp"

#include <algorithm>
#include <array>

#include "keypoints/detections.hpp"
#include "keypoints/text/numbers.hpp"

namespace sugatami::keypoints {

std::optional<Columns> read_header(Cells cells, bool may_hold_tuples) {
  constexpr std::ptrdiff_t fewest_landmarks = 4;
  Columns columns;
  for (const std::string_view cell : cells) {
    columns.push_back(parse_number(cell) ? Label() : parse_label(cell));
  }
  const auto count = [&](Role role, bool with_landmark) {
    return std::ranges::count_if(columns, [&](const Label& column) {
      return column.role == role && column.landmark.has_value() == with_landmark;
    });
  };
  const bool is_wide = std::min(count(Role::x, true), count(Role::y, true)) >= fewest_landmarks;
  const bool is_long = count(Role::x, false) > 0 && count(Role::y, false) > 0 &&
                       count(Role::landmark, false) + count(Role::id, false) > 0;
  if (is_wide || is_long) {
    std::ranges::replace_if(columns, holds_tuples, Label());
    return columns;
  }
  return may_hold_tuples && count(Role::none, true) >= 3 * fewest_landmarks ? std::optional(columns) : std::nullopt;
}

std::optional<Columns> imply_header(Cells cells) {
  constexpr std::array roles = {Role::x, Role::y, Role::z, Role::visibility};
  const std::size_t stride = cells.size() / body_points;
  if (cells.size() % body_points != 0 || stride < 2 || stride > roles.size() ||
      !std::ranges::all_of(cells, [](std::string_view cell) { return parse_number(cell).has_value(); })) {
    return std::nullopt;
  }
  Columns columns;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    columns.push_back({.role = roles[i % stride], .landmark = static_cast<std::uint16_t>(i / stride)});
  }
  return columns;
}

}  // namespace sugatami::keypoints
