// What the JSON formats share.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "keypoints/detections.hpp"
#include "keypoints/text/json.hpp"

namespace sugatami::keypoints {

/// Adds a record to the detections and gives true, or gives false if the record is not a frame.
using RecordReader = Result<bool> (*)(const json::Record&, Detections&);

/// Reads a file's records within the limits. A file without frames is `not_keypoints`.
Result<Detections> read_json_frames(const File& file, Format format, RecordReader read_record);

/// The number that a record states, else the one in its key, else its place. Nothing if that is not whole.
std::optional<double> frame_number(const json::Record& record, double stated = blank);

struct PointList {
  Points points{};        ///< The body's.
  Points hands{};         ///< Both, if the list ends with them.
  std::size_t count = 0;  ///< All.
};

/// Reads a flat list, or a list of tuples: x y, x y confidence, x y z or x y z confidence. Null is an empty list.
std::optional<PointList> read_points(json::Value list);

/// Adds the person whose points are under `key`, with confidences from a list of scores beside them if there is one.
/// False if the points make no sense.
bool add_person(Detections& detections, RawFrame& frame, json::Value person, std::string_view key);

/// Puts a list of one hand's points in its place among both. Any other list is ignored.
void set_hand(Points& hands, std::size_t side, const Points& hand);

}  // namespace sugatami::keypoints
