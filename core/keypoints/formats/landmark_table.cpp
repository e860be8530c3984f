#include "keypoints/formats/landmark_table.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "keypoints/formats/formats.hpp"

namespace sugatami::keypoints {
namespace {

constexpr std::size_t slot_count = body_points + 1;  ///< One more, for files that count from 1.

/// Unlike a blank, which is NaN, this marks what no cell has spoken of.
constexpr float unset = std::numeric_limits<float>::infinity();

/// Where a skeleton keeps a landmark.
struct Slot {
  Points Skeleton::* points;
  std::size_t index;
  std::size_t count;
};

Slot slot_of(const Label& label) {
  if (label.hand) {
    return {label.is_world ? &Skeleton::hand_poses : &Skeleton::hands, *label.hand * hand_point_count + *label.landmark,
            both_hands_points};
  }
  return {label.is_world ? &Skeleton::pose : &Skeleton::image, *label.landmark, slot_count};
}

float Point::* coordinate(Role role) {
  switch (role) {
    case Role::x:
      return &Point::x;
    case Role::y:
      return &Point::y;
    case Role::z:
      return &Point::z;
    default:
      return &Point::confidence;
  }
}

bool is_filled(const Skeleton& skeleton, const Label& label) {
  const Slot slot = slot_of(label);
  const Points& points = skeleton.*slot.points;
  return slot.index < points.size() && points[slot.index].*coordinate(label.role) != unset;
}

/// The first value for a place stands.
void fill(Skeleton& skeleton, const Label& label, float value) {
  const Slot slot = slot_of(label);
  Points& points = skeleton.*slot.points;
  points.resize(slot.count, {unset, unset, unset, unset});
  if (float& field = points[slot.index].*coordinate(label.role); field == unset) {
    field = value;
  }
}

/// In a row of one long layout, the last points may be the hands'.
void fill_hand(Skeleton& skeleton, const LandmarkCell& cell, std::size_t point_count) {
  if (const std::size_t from_end = point_count - *cell.label.landmark;
      !cell.label.hand && from_end <= both_hands_points) {
    const std::size_t index = both_hands_points - from_end;
    Label label = cell.label;
    label.hand = static_cast<std::uint8_t>(index / hand_point_count);
    label.landmark = static_cast<std::uint16_t>(index % hand_point_count);
    fill(skeleton, label, cell.value);
  }
}

/// The skeleton of this person that still has room for the landmark.
Skeleton* find_room(RawFrame& frame, const LandmarkCell& cell) {
  const auto found = std::ranges::find_if(frame.skeletons, [&](const Skeleton& skeleton) {
    return skeleton.id == cell.person && !is_filled(skeleton, cell.label);
  });
  return found == frame.skeletons.end() ? nullptr : &*found;
}

/// Some releases of MediaPipe give every landmark a visibility of 0, which then says nothing.
void settle(Points& points, bool counts_from_1) {
  if (counts_from_1 && !points.empty()) {
    points.erase(points.begin());
  }
  const bool has_visibility =
      std::ranges::any_of(points, [](const Point& point) { return point.confidence > 0 && point.confidence != unset; });
  for (Point& point : points) {
    point.confidence = has_visibility && std::isfinite(point.confidence) ? point.confidence : 1;
  }
}

}  // namespace

void convert_world_landmarks(Points& world) {
  for (Point& point : world) {
    point.y = -point.y;
    point.confidence = 1;
  }
}

RawFrame& LandmarkTable::frame_for(const LandmarkRow& row) {
  if (!std::isnan(row.frame) || is_empty()) {
    return detections_.frame(std::isnan(row.frame) ? 0 : row.frame);
  }
  auto& [number, last] = *detections_.frames.rbegin();
  const bool is_same_time = std::isnan(row.time) || last.time == row.time;
  const auto is_taken = [&](const Skeleton& skeleton) {
    return skeleton.id == row.cells[0].person && is_filled(skeleton, row.cells[0].label);
  };
  return is_same_time && (row.cells.empty() || std::ranges::none_of(last.skeletons, is_taken))
             ? last
             : detections_.frame(number + 1);
}

Skeleton& LandmarkTable::skeleton_for(RawFrame& frame, const LandmarkCell& cell) {
  Skeleton* found = find_room(frame, cell);
  return found ? *found : detections_.add(frame, {.id = cell.person});
}

void LandmarkTable::put(Skeleton& skeleton, const LandmarkCell& cell) {
  if (cell.label.hand) {
    has_hands_ = true;
    fill(skeleton, cell.label, cell.value);
    return;
  }
  const std::size_t landmark = *cell.label.landmark;
  highest_ = std::max(highest_, landmark);
  has_values_ = has_values_ || !std::isnan(cell.value);
  if (landmark >= slot_count) {
    return;
  }
  mentioned_ |= std::uint64_t{1} << landmark;
  has_names_ = has_names_ || cell.label.is_named;
  has_image_ = has_image_ || !cell.label.is_world;
  fill(skeleton, cell.label, cell.value);
}

Result<void> LandmarkTable::add(const LandmarkRow& row) {
  if (!std::isnan(row.frame) && row.frame != std::floor(row.frame)) {
    return malformed();
  }
  add_facts(row);
  detections_.is_timed = detections_.is_timed || row.is_timed;
  RawFrame& frame = frame_for(row);
  if (!frame.time && !std::isnan(row.time)) {
    frame.time = row.time;
  }
  std::size_t point_count = 0;
  for (const LandmarkCell& cell : row.cells) {
    point_count = std::max(point_count, *cell.label.landmark + std::size_t{1});
  }
  const bool has_hands = row.cells.size() > both_hands_points && ends_with_hands(point_count);
  Skeleton* skeleton = nullptr;
  for (const LandmarkCell& cell : row.cells) {
    if (!skeleton || skeleton->id != cell.person) {
      skeleton = &skeleton_for(frame, cell);
    }
    put(*skeleton, cell);
    if (has_hands) {
      fill_hand(*skeleton, cell, point_count);
    }
  }
  return detections_.check_limits();
}

void LandmarkTable::add_facts(const LandmarkRow& row) {
  detections_.state_image_size(row.width, row.height);
  detections_.state_frame_rate(row.frame_rate);
}

void LandmarkTable::add_time(std::size_t frame, double time) {
  const auto found = detections_.frames.find(static_cast<double>(frame));
  if (found != detections_.frames.end() && !found->second.time && !std::isnan(time)) {
    found->second.time = time;
    detections_.is_timed = true;
  }
}

Result<Detections> LandmarkTable::finish() {
  constexpr std::size_t fewest_landmarks = 4;
  const auto count = static_cast<std::size_t>(std::popcount(mentioned_));
  if (count < fewest_landmarks && (count > 0 || has_hands_ || is_empty())) {
    return not_this_format();
  }
  // Numbers that run without a gap are a whole layout, perhaps not MediaPipe's. Any others are a choice of its points.
  const std::size_t run = std::min(highest_ + 1, slot_count);
  const bool is_whole = !has_names_ && (count == run || ((mentioned_ & 1U) != 0 && ends_with_hands(highest_ + 1)));
  const bool counts_from_1 = !has_names_ && (mentioned_ & 1U) == 0 && count == run - 1 &&
                             (highest_ >= body_points || highest_ == 17 || highest_ == 18 || highest_ == 25);
  if (count > 0) {
    detections_.point_count = is_whole || counts_from_1 ? highest_ + (is_whole ? 1 : 0) : body_points;
  }
  for (auto& [number, frame] : detections_.frames) {
    for (Skeleton& skeleton : frame.skeletons) {
      if (!has_image_) {
        std::swap(skeleton.image, skeleton.pose);  // "3D" may just mean that there is a z. The values will tell.
      }
      settle(skeleton.image, counts_from_1);
      settle(skeleton.pose, counts_from_1);
      settle(skeleton.hands, false);
      convert_world_landmarks(skeleton.pose);
      convert_world_landmarks(skeleton.hand_poses);
    }
  }
  return std::move(detections_);
}

}  // namespace sugatami::keypoints
