#include "keypoints/formats/landmark_row.hpp"

#include <cmath>
#include <utility>

#include "keypoints/clip.hpp"

namespace sugatami::keypoints {
namespace {

void keep_first(double& field, double value) {
  if (std::isnan(field)) {
    field = value;
  }
}

/// A frame or a person may be given as "frame_12.png" or "person 2".
double serial(double number, std::string_view text) {
  return std::isnan(number) ? trailing_number(text).value_or(blank) : number;
}

}  // namespace

Label landmark_in(double number, std::string_view text, LabelCache& labels) {
  constexpr double highest = 999;
  if (number >= 0 && number <= highest) {
    return {.landmark = static_cast<std::uint16_t>(number)};
  }
  const Label label = labels(text);
  return label.landmark && label.role != Role::unrelated ? label : Label{.role = Role::unrelated};
}

void LandmarkRow::describe(Role role, double number, std::string_view text, LabelCache& labels) {
  switch (role) {
    case Role::id:
    case Role::landmark:
      if (const Label label = landmark_in(number, text, labels);
          !subject.is_named && (label.is_named || role > subject_source || !subject.landmark)) {
        subject = label;
        subject_source = role;
      }
      break;
    case Role::part:
      part = labels(text);
      break;
    case Role::person:
      keep_first(person, serial(number, text));
      break;
    case Role::frame:
      keep_first(frame, serial(number, text));
      break;
    case Role::time:
      is_timed = true;
      keep_first(time, std::isnan(number) ? parse_time(text) : number);
      break;
    case Role::width:
      keep_first(width, number);
      break;
    case Role::height:
      keep_first(height, number);
      break;
    case Role::frame_rate:
      keep_first(frame_rate, number);
      break;
    default:
      break;
  }
}

void LandmarkRow::resolve() {
  if (!subject.landmark && part.is_named) {
    subject = part;
  }
  const float offset = std::isnan(to_float(person)) ? 0 : to_float(person);
  for (LandmarkCell& cell : cells) {
    cell.person += offset;
    cell.label.is_world = cell.label.is_world || part.is_world || subject.is_world;
    if (!cell.label.hand) {
      cell.label.hand = part.hand ? part.hand : subject.hand;
    }
    if (!cell.label.landmark) {
      cell.label.landmark = subject.landmark;
      cell.label.is_named = subject.is_named;
    }
  }
  std::erase_if(cells, [&](const LandmarkCell& cell) {
    const auto& landmark = cell.label.landmark;
    return !landmark || part.role == Role::unrelated || (cell.label.hand && *landmark >= hand_point_count);
  });
}

void LandmarkRow::clear() {
  cells.clear();
  *this = {.cells = std::move(cells)};
}

}  // namespace sugatami::keypoints
