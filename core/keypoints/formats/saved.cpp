// Sugatami's own file of the keypoints found in a film. docs/keypoints.md describes it.
#include <cmath>

#include "keypoints/formats/formats.hpp"
#include "keypoints/formats/json_frames.hpp"
#include "keypoints/formats/landmark_table.hpp"

namespace sugatami::keypoints {
namespace {

constexpr std::string_view signature = "sugatami-keypoints";
constexpr std::size_t latest_version = 1;

/// Null gives no points. The third number of each is given as both z and the confidence.
std::optional<Points> read_triples(json::Value list) {
  Points points;
  if (list.is_null()) {
    return points;
  }
  if (!list.is_list() || list.size() != 3 * body_points) {
    return std::nullopt;
  }
  points.reserve(body_points);
  for (json::Value at = list.begin(); at != list.end(); ++at) {
    const float x = to_float(at.number());
    const float y = to_float((++at).number());
    const float third = to_float((++at).number());
    points.push_back({x, y, third, third});
  }
  return points;
}

void read_frame(const json::Record& record, Detections& detections) {
  const double time = record.value["time"].number();
  auto image = read_triples(record.value["image"]);
  auto world = read_triples(record.value["world"]);
  if (std::isnan(time) || !image || !world) {
    return;
  }
  RawFrame& frame = detections.frame(static_cast<double>(record.index));
  frame.time = time;
  if (!image->empty()) {
    convert_world_landmarks(*world);
    detections.add(frame, {.image = std::move(*image), .pose = std::move(*world)});
  }
}

Result<bool> read_header(json::Value root, std::size_t frames_offered, Detections& detections) {
  if (root["format"].text() != signature) {
    return not_this_format();
  }
  const double version = root["version"].number();
  if (version > latest_version) {
    const auto shown = static_cast<std::size_t>(std::fmin(version, 9999));
    return refuse({.code = ErrorCode::newer_keypoints, .count = shown, .limit = latest_version});
  }
  detections.point_count = body_points;
  detections.is_timed = true;
  detections.state_image_size(root["width"].number(), root["height"].number());
  const json::Value frames = root["frames"];
  if (version != latest_version || root["layout"].text() != "mediapipe-33" || !detections.image_size ||
      !frames.is_list() || frames.size() > 0 || frames_offered != detections.frames.size()) {
    return malformed();
  }
  if (detections.frames.empty()) {
    return refuse({.code = ErrorCode::no_person});
  }
  for (const json::Value cut : root["cuts"]) {
    detections.cuts.push_back(cut.number());
  }
  for (const json::Value move : root["cameraMoves"]) {
    if (move.size() != 2) {
      return malformed();
    }
    detections.camera_moves.push_back({move.front().number(), (++move.front()).number()});
  }
  return true;
}

/// The version may come last, so frames are only judged at the end, by their count.
Result<bool> read_record(const json::Record& record, Detections& detections) {
  if (record.is_root) {
    return read_header(record.value, record.taken_before, detections);
  }
  const bool is_frame = record.series == "frames";
  if (is_frame) {
    read_frame(record, detections);
  }
  return is_frame;
}

}  // namespace

Result<Detections> read_saved(const File& file) {
  if (!json::starts_like_json(file) || !file.mentions(signature)) {
    return not_this_format();
  }
  return read_json_frames(file, Format::sugatami, read_record);
}

}  // namespace sugatami::keypoints
