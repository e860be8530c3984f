#include "keypoints/formats/json_frames.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "keypoints/formats/formats.hpp"

namespace sugatami::keypoints {
namespace {

bool is_number_or_blank(json::Value value) {
  return !value.is_container() && (!value.is_text() || parse_number(value.text()));
}

/// Reads `count` numbers from `at`, and moves past them. Of three, the last is taken for both z and the confidence.
std::optional<Point> take_point(json::Value& at, std::size_t count) {
  std::array<float, 4> numbers = {0, 0, 0, 1};
  for (std::size_t i = 0; i < count; ++i, ++at) {
    if (!is_number_or_blank(at)) {
      return std::nullopt;
    }
    if (i < numbers.size()) {
      numbers[i] = to_float(at.number());
    }
  }
  return Point{numbers[0], numbers[1], numbers[2], numbers[count == 3 ? 2 : 3]};
}

std::optional<Point> take_tuple(json::Value& at, bool is_numbered) {
  const json::Value tuple = at;
  ++at;
  json::Value first = tuple.begin();
  return is_numbered ? take_point(++first, tuple.size() - 1) : take_point(first, tuple.size());
}

/// As in [[0, x, y], [1, x, y], ...].
bool tuples_are_numbered(json::Value list) {
  double expected = 0;
  for (const json::Value tuple : list) {
    if (tuple.front().number() != expected++) {
      return false;
    }
  }
  return true;
}

/// MediaPipe's third number may be a depth. That is measured from the hips or the wrist, so some of it is negative.
void tell_depth_from_confidence(PointList& list) {
  const auto has_depth = [](const Point& point) { return point.confidence < 0 && point.x != point.y; };
  constexpr auto mediapipe_counts = std::to_array<std::size_t>({hand_point_count, body_points, 75, 543});
  if (std::ranges::contains(mediapipe_counts, list.count) && std::ranges::any_of(list.points, has_depth)) {
    for (Points* points : {&list.points, &list.hands}) {
      for (Point& point : *points) {
        point.confidence = 1;
      }
    }
  }
}

/// Numbers a point in a flat list of this length.
std::size_t flat_stride(std::size_t length) {
  constexpr std::size_t widest = 5;  // x, y, z, visibility, presence
  if (length % body_points == 0 && length > body_points && length <= widest * body_points) {
    return length / body_points;
  }
  return is_list_of_pairs(length) ? 2 : 3;
}

/// Where the point at this place in the list is kept, if it is.
Point* kept_point(PointList& list, std::size_t index) {
  const std::size_t first_of_hands = list.count - list.hands.size();
  if (index >= first_of_hands) {
    return &list.hands[index - first_of_hands];
  }
  return index < list.points.size() ? &list.points[index] : nullptr;
}

void apply_scores(PointList& list, json::Value person) {
  for (const std::string_view key : {"keypoint_scores", "scores", "keypoints_visible"}) {
    if (const json::Value scores = person[key]; scores.is_list() && scores.size() == list.count) {
      std::size_t index = 0;
      for (const json::Value score : scores) {
        if (Point* point = kept_point(list, index++)) {
          point->confidence = to_float(score.is_list() ? score.front().number() : score.number());
        }
      }
      return;
    }
  }
}

}  // namespace

Result<Detections> read_json_frames(const File& file, Format format, RecordReader read_record) {
  Detections detections{.format = format};
  auto read = json::read(file, [&](const json::Record& record) -> Result<bool> {
    auto taken = read_record(record, detections);
    auto within_limits = detections.check_limits();
    return within_limits ? std::move(taken) : refuse(std::move(within_limits.error()));
  });
  if (!read) {
    return refuse(std::move(read.error()));
  }
  if (detections.frames.empty()) {
    return not_this_format();
  }
  return detections;
}

std::optional<double> frame_number(const json::Record& record, double stated) {
  const double number =
      std::isnan(stated) ? trailing_number(record.value.key()).value_or(static_cast<double>(record.index)) : stated;
  return number == std::floor(number) ? std::optional(number) : std::nullopt;
}

std::optional<PointList> read_points(json::Value list) {
  const bool has_tuples = list.first_present().is_list();
  const std::size_t stride = has_tuples ? 1 : flat_stride(list.size());
  if ((!list.is_list() && !list.is_null()) || list.size() % stride != 0) {
    return std::nullopt;
  }
  const bool is_numbered = has_tuples && tuples_are_numbered(list);
  PointList read{.count = list.size() / stride};
  read.hands.resize(ends_with_hands(read.count) ? both_hands_points : 0);
  read.points.resize(std::min(read.count - read.hands.size(), body_points));
  json::Value at = list.begin();
  for (std::size_t i = 0; i < (read.hands.empty() ? read.points.size() : read.count); ++i) {
    const auto point = has_tuples ? take_tuple(at, is_numbered) : take_point(at, stride);
    if (!point) {
      return std::nullopt;
    }
    if (Point* kept = kept_point(read, i)) {
      *kept = *point;
    }
  }
  tell_depth_from_confidence(read);
  return read;
}

bool add_person(Detections& detections, RawFrame& frame, json::Value person, std::string_view key) {
  auto read = read_points(person[key]);
  if (!read || !detections.agrees_on(read->count)) {
    return false;
  }
  apply_scores(*read, person);
  if (read->count > 0) {
    detections.add(frame, {.image = std::move(read->points), .hands = std::move(read->hands)});
  }
  return true;
}

void set_hand(Points& hands, std::size_t side, const Points& hand) {
  if (hand.size() == hand_point_count) {
    hands.resize(both_hands_points, missing_point);
    std::ranges::copy(hand, std::span(hands).subspan(side * hand_point_count).begin());
  }
}

}  // namespace sugatami::keypoints
