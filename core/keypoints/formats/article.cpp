// The text files of the 2018 article's tools. smoothed.txt has a line a frame of x y in pixels; pos.txt has a line a
// frame of 17 groups `label x y z,` in millimetres; start_frame.txt has one number and size.txt two.
#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "keypoints/formats/formats.hpp"

#include "keypoints/text/numbers.hpp"
#include "keypoints/text/rows.hpp"

namespace sugatami::keypoints {
namespace {

using Numbers = std::vector<double>;

constexpr std::size_t pose_group = 4;
constexpr std::size_t pose_numbers = 17 * pose_group;

/// Reads numbers however they are set apart. False if there is anything else among them.
bool read_numbers(std::string_view text, Numbers& numbers) {
  const auto is_space = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n' || c == ';' || c == '"'; };
  const bool has_decimal_commas = !text.contains('.') && std::ranges::any_of(text, is_space);
  const auto is_gap = [&](std::size_t at) {
    return at == text.size() || is_space(text[at]) ||
           (text[at] == ',' && (!has_decimal_commas || at + 1 == text.size() || is_space(text[at + 1])));
  };
  numbers.clear();
  bool has_only_numbers = true;
  for (std::size_t from = 0, to = 0; to <= text.size(); ++to) {
    if (is_gap(to)) {
      if (const auto number = parse_number(text.substr(from, to - from)); !number) {
        has_only_numbers = false;
      } else if (to > from) {
        numbers.push_back(*number);
      }
      from = to + 1;
    }
  }
  return has_only_numbers;
}

bool is_pose_line(const Numbers& numbers) {
  return numbers.size() == pose_numbers && numbers[0] == 0 && numbers[pose_group] == 1;
}

bool is_image_line(const Numbers& numbers) { return is_list_of_pairs(numbers.size()); }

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
  const std::size_t width = numbers.size();
  const bool is_pose = is_pose_line(numbers);
  Detections detections{.format = Format::article, .point_count = is_pose ? 0 : width / 2, .is_pose_only = is_pose};
  do {
    if (!read_numbers(rows.line(), numbers) || (numbers.size() != width && !numbers.empty())) {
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
  constexpr double largest = 1e7;
  std::string text(file.head().substr(0, longest));
  std::ranges::replace_if(text, [](char c) { return c == 'x' || c == ','; }, ' ');
  Numbers numbers;
  const auto is_whole = [](double number) { return number >= 0 && number <= largest && number == std::floor(number); };
  if (file.head().size() > longest || !read_numbers(text, numbers) || !std::ranges::all_of(numbers, is_whole)) {
    return not_this_format();
  }
  Detections detections{.format = Format::article};
  if (numbers.size() == 1 && file.name().contains("start")) {
    detections.start_frame = static_cast<std::uint32_t>(numbers[0]);
  } else if (numbers.size() == 2 && is_image_size(numbers[0], numbers[1])) {
    detections.state_image_size(numbers[0], numbers[1]);
  } else {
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
    const bool has_only_numbers = read_numbers(rows.line(), numbers);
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
