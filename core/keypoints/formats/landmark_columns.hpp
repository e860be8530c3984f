// What the columns of a table of landmarks hold.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "keypoints/text/label.hpp"

namespace sugatami::keypoints {

using Cells = std::span<const std::string_view>;
using Columns = std::vector<Label>;

/// A column that names a landmark but no coordinate holds tuples: "(0.4, 0.6, -0.1)".
inline bool holds_tuples(const Label& column) { return column.landmark && column.role == Role::none; }

/// Nothing if these cells do not head a table of landmarks.
std::optional<Columns> read_header(Cells cells, bool may_hold_tuples);

/// With no header, a table is taken only if it holds all the landmarks and nothing else.
std::optional<Columns> imply_header(Cells cells);

}  // namespace sugatami::keypoints
