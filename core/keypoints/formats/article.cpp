// The text files of the 2018 article's tools. smoothed.txt has a line a frame of x y in pixels; pos.txt has a line a
// frame of 17 groups `label x y z,` in millimetres; start_frame.txt has one number and size.txt two.
#include <algorithm>
#include <cmath>
#include <span>

#include "keypoints/formats/formats.hpp"
#include "keypoints/formats/json_frames.hpp"
#include "keypoints/text/numbers.hpp"
#include "keypoints/text/rows.hpp"

namespace sugatami::keypoints {
namespace {

using Numbers = std::vector<double>;

constexpr std::size_t pose_group = 4;
constexpr std::size_t pose_numbers = 17 * pose_group;

/// False if any cell is something else.
bool read_numbers(Rows& rows, char delimiter, Numbers& numbers) {
  auto cells = rows.cells(delimiter);
  while (!cells.empty() && cells.back().empty()) {
    cells = cells.first(cells.size() - 1);
  }
  numbers.clear();
  for (const std::string_view cell : cells) {
    if (const auto number = parse_number(cell)) {
      numbers.push_back(*number);
    }
  }
  return numbers.size() == cells.size();
}

bool is_pose_line(const Numbers& numbers) {
  return numbers.size() == pose_numbers && numbers[0] == 0 && numbers[pose_group] == 1;
}

bool is_image_line(const Numbers& numbers) {
  return numbers.size() < 2 * body_points && flat_stride(numbers.size()) == 2;
}

/// pos.txt has y away from the camera and z up.
Skeleton to_pose(const Numbers& numbers) {
  constexpr double metres = 0.001;
  Skeleton skeleton;
  skeleton.pose.reserve(numbers.size() / pose_group);
  for (std::size_t i = 0; i < numbers.size(); i += pose_group) {
    skeleton.pose.push_back(
        {to_float(numbers[i + 1] * metres), to_float(numbers[i + 3] * metres), to_float(numbers[i + 2] * metres)});
  }
  return skeleton;
}

Skeleton to_image(const Numbers& numbers) {
  Skeleton skeleton;
  skeleton.image.reserve(numbers.size() / 2);
  for (std::size_t i = 0; i < numbers.size(); i += 2) {
    skeleton.image.push_back({to_float(numbers[i]), to_float(numbers[i + 1])});
  }
  return skeleton;
}

/// `rows` stands at the first frame, which `numbers` holds.
Result<Detections> read_frames(Rows& rows, Numbers& numbers) {
  const char delimiter = rows.delimiter();
  const std::size_t width = numbers.size();
  const bool is_pose = is_pose_line(numbers);
  Detections detections{.format = Format::article, .point_count = is_pose ? 0 : width / 2, .is_pose_only = is_pose};
  do {
    if (!read_numbers(rows, delimiter, numbers) || (numbers.size() != width && !numbers.empty())) {
      return refuse(rows.fault());
    }
    if (!numbers.empty()) {
      RawFrame& frame = detections.frame(static_cast<double>(detections.frames.size()));
      detections.add(frame, is_pose ? to_pose(numbers) : to_image(numbers));
    }
    if (auto within_limits = detections.check_limits(); !within_limits) {
      return refuse(std::move(within_limits.error()));
    }
  } while (rows.next());
  if (!rows.is_complete()) {
    return refuse(rows.fault());
  }
  return detections;
}

/// A lone number could be anything, so here the name must agree.
Result<Detections> read_side_file(const File& file) {
  constexpr std::size_t longest = 32;
  constexpr double latest_start = 1e7;
  std::string text(file.head().substr(0, longest));
  std::ranges::replace_if(text, [](char c) { return std::string_view("\r\n\t,x").contains(c); }, ' ');
  std::vector<std::string_view> cells;
  split_cells(text, ' ', cells);
  const auto whole = [&](std::size_t i) {
    const double number = parse_number(cells[i]).value_or(blank);
    return number == std::floor(number) ? number : blank;
  };

  Detections detections{.format = Format::article};
  if (cells.size() == 1 && file.name().contains("start") && whole(0) >= 0 && whole(0) <= latest_start) {
    detections.start_frame = static_cast<std::uint32_t>(whole(0));
  } else if (cells.size() == 2) {
    detections.state_image_size(whole(0), whole(1));
  }
  if (file.head().size() > longest || (!detections.start_frame && !detections.image_size)) {
    return not_this_format();
  }
  return detections;
}

}  // namespace

Result<Detections> read_article(const File& file) {
  constexpr std::size_t most_numbers_in_title = 3;
  Rows rows(file);
  Numbers numbers;
  std::optional<Error> damaged_start;
  while (rows.next() && rows.line_number() <= Rows::most_title_lines) {
    const bool has_only_numbers = read_numbers(rows, rows.delimiter(), numbers);
    if (has_only_numbers && (is_pose_line(numbers) || is_image_line(numbers))) {
      return damaged_start ? refuse(std::move(*damaged_start)) : read_frames(rows, numbers);
    }
    if (!has_only_numbers && rows.line().contains('x') && rows.line().contains('y')) {
      return not_this_format();  // A table with a header.
    }
    if (numbers.size() > most_numbers_in_title && !damaged_start) {
      damaged_start = rows.fault();
    }
  }
  return read_side_file(file);
}

}  // namespace sugatami::keypoints
