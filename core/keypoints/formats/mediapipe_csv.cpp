// MediaPipe's landmarks as a table: wide (frame, x0, y0, ...) or long (frame, landmark, x, y).
#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "keypoints/formats/formats.hpp"
#include "keypoints/formats/landmark_columns.hpp"
#include "keypoints/formats/landmark_table.hpp"
#include "keypoints/text/rows.hpp"

namespace sugatami::keypoints {
namespace {

/// "1 000" and "1'000" would pass for names that end in a number.
bool is_spaced_number(std::string_view cell) {
  return std::ranges::none_of(cell, [](char c) { return c >= 'A' && c <= 'z'; });
}

class TableReader {
 public:
  TableReader(Rows& rows, Columns columns) : rows_(rows), columns_(std::move(columns)), delimiter_(rows.delimiter()) {}

  Result<Detections> read(bool has_header) {
    header_ = has_header ? rows_.line() : "";
    for (bool has_row = !has_header || rows_.next(); has_row; has_row = rows_.next()) {
      if (auto added = add_row(); !added) {
        added.error().line = rows_.line_number();
        return refuse(std::move(added.error()));
      }
    }
    if (!rows_.is_complete()) {
      return refuse(rows_.fault());
    }
    return table_.is_empty() ? refuse({.code = ErrorCode::no_person}) : table_.finish();
  }

  bool has_values() const { return table_.has_values(); }

 private:
  Result<void> add_row() {
    if (rows_.line() == header_) {
      return {};  // Scripts that append to a file repeat it.
    }
    const Cells cells = rows_.cells(delimiter_);
    const bool is_cut = cells.size() < columns_.size() && cells.size() > 2 && rows_.is_unfinished();
    const bool has_surplus = std::ranges::any_of(cells.subspan(std::min(cells.size(), columns_.size())),
                                                 [](std::string_view cell) { return !cell.empty(); });
    bool is_sound = !is_cut && !has_surplus;
    row_.clear();
    for (std::size_t i = 0; is_sound && i < columns_.size(); ++i) {
      is_sound = read_cell(columns_[i], i < cells.size() ? cells[i] : "");
    }
    if (!is_sound) {
      return refuse(rows_.fault());
    }
    row_.resolve();
    return is_padding() ? Result<void>() : table_.add(row_);
  }

  /// A row of empty cells is a frame with no one in it, unless frames have numbers or times and it has none.
  bool is_padding() const {
    const auto is_clock = [](const Label& column) { return column.role == Role::frame || column.role == Role::time; };
    return std::isnan(row_.frame) && std::isnan(row_.time) &&
           std::ranges::all_of(row_.cells, [](const LandmarkCell& cell) { return std::isnan(cell.value); }) &&
           std::ranges::any_of(columns_, is_clock);
  }

  bool read_cell(const Label& column, std::string_view cell) {
    if (holds_tuples(column)) {
      return read_tuple(column, cell);
    }
    if (column.role == Role::none || column.role == Role::unrelated) {
      return true;
    }
    const auto number = parse_number(cell);
    if (is_coordinate(column.role)) {
      row_.cells.push_back({.label = column, .value = to_float(number.value_or(blank))});
      return number.has_value();
    }
    row_.describe(column.role, number.value_or(blank), cell, labels_);
    return column.role != Role::frame || number || (!is_spaced_number(cell) && !std::isnan(row_.frame));
  }

  bool read_tuple(Label column, std::string_view cell) {
    const bool has_brackets = cell.size() > 1 && (cell.front() == '(' || cell.front() == '[');
    split_cells(has_brackets ? cell.substr(1, cell.size() - 2) : cell, ',', tuple_);
    tuple_.resize(std::min<std::size_t>(tuple_.size(), 4));
    column.role = Role::x;
    for (const std::string_view part : tuple_) {
      if (!read_cell(column, part)) {
        return false;
      }
      column.role = static_cast<Role>(std::to_underlying(column.role) + 1);
    }
    return true;
  }

  Rows& rows_;
  Columns columns_;
  char delimiter_;
  std::string header_;
  LandmarkTable table_{Format::mediapipe_csv};
  LandmarkRow row_;
  LabelCache labels_;
  std::vector<std::string_view> tuple_;
};

}  // namespace

Result<Detections> read_mediapipe_csv(const File& file) {
  const bool may_hold_tuples = file.mentions("\"(") || file.mentions("\"[");
  Rows rows(file);
  while (rows.next() && rows.line_number() <= Rows::most_title_lines && !rows.line().contains('{')) {
    const Cells cells = rows.cells(rows.delimiter());
    auto header = read_header(cells, may_hold_tuples);
    const bool has_header = header.has_value();
    if (auto columns = has_header ? std::move(header) : imply_header(cells)) {
      TableReader reader(rows, std::move(*columns));
      auto detections = reader.read(has_header);
      // A sentence about "the x and y of each joint" passes for a header, until no numbers follow.
      return reader.has_values() || file.name().ends_with(".csv") ? std::move(detections) : not_this_format();
    }
  }
  return not_this_format();
}

}  // namespace sugatami::keypoints
