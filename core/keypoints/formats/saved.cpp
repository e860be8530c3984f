// Sugatami's own file of the keypoints found in a film. docs/keypoints.md describes it.
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "keypoints/formats/formats.hpp"
#include "keypoints/formats/json_frames.hpp"
#include "keypoints/formats/landmark_table.hpp"

namespace sugatami::keypoints {
namespace {

constexpr std::string_view signature = "sugatami-keypoints";
constexpr std::size_t latest_version = 2;

/// `count` points of two or three numbers each, or none for null. A third is given as both z and the confidence.
std::optional<Points> read_flat(json::Value list, std::size_t count, std::size_t stride) {
  Points points;
  if (list.is_null()) {
    return points;
  }
  if (!list.is_list() || list.size() != stride * count) {
    return std::nullopt;
  }
  points.reserve(count);
  for (json::Value at = list.begin(); at != list.end(); ++at) {
    const float x = to_float(at.number());
    const float y = to_float((++at).number());
    const float third = stride > 2 ? to_float((++at).number()) : 0;
    points.push_back({x, y, third, third});
  }
  return points;
}

bool read_camera(json::Value list, RawFrame& frame) {
  constexpr float largest = 1000;  // Radians, or times the first frame's focal length.
  if (list.is_null()) {
    return true;
  }
  std::array<float, 4> numbers{};
  if (!list.is_list() || list.size() != numbers.size()) {
    return false;
  }
  json::Value at = list.begin();
  for (float& number : numbers) {
    number = to_float(at.number());
    ++at;
  }
  const auto [pan, tilt, roll, zoom] = numbers;
  frame.camera = {pan, tilt, roll, zoom};
  return zoom > 1 / largest && std::ranges::all_of(numbers, [](float number) { return std::abs(number) < largest; });
}

bool read_hands(json::Value hands, Skeleton& skeleton) {
  if (!hands.is_null() && (!hands.is_list() || hands.size() != 2)) {
    return false;
  }
  std::size_t side = 0;
  for (const json::Value hand : hands) {
    auto image = read_flat(hand["image"], hand_point_count, 2);
    auto world = read_flat(hand["world"], hand_point_count, 3);
    const float score = to_float(hand["score"].number());
    if (!image || !world || (!hand.is_null() && (image->empty() || std::isnan(score)))) {
      return false;
    }
    for (Point& point : *image) {
      point.confidence = score;
    }
    convert_world_landmarks(*world);
    set_hand(skeleton.hands, side, *image);
    set_hand(skeleton.hand_poses, side++, *world);
  }
  return true;
}

/// A frame that breaks the rules is left out, and is missed when the frames are counted.
void read_frame(const json::Record& record, Detections& detections) {
  RawFrame read{.time = record.value["time"].number()};
  Skeleton skeleton;
  auto image = read_flat(record.value["image"], body_points, 3);
  auto world = read_flat(record.value["world"], body_points, 3);
  if (std::isnan(*read.time) || !image || !world || !read_camera(record.value["camera"], read) ||
      !read_hands(record.value["hands"], skeleton)) {
    return;
  }
  RawFrame& frame = detections.frame(static_cast<double>(record.index)) = std::move(read);
  if (!image->empty()) {
    convert_world_landmarks(*world);
    skeleton.image = std::move(*image);
    skeleton.pose = std::move(*world);
    detections.add(frame, std::move(skeleton));
  }
}

/// The turns of a camera mean nothing without the lens that they assume.
bool read_lens(json::Value fov, Detections& detections) {
  const bool is_lens = fov.number() >= 1 && fov.number() < 180;
  detections.camera_fov = is_lens ? fov.number() : 0;
  return is_lens ||
         std::ranges::none_of(detections.frames, [](const auto& entry) { return entry.second.camera.has_value(); });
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
  if ((version != 1 && version != latest_version) || !read_lens(root["cameraFov"], detections) ||
      root["layout"].text() != "mediapipe-33" || !detections.image_size || !frames.is_list() || frames.size() > 0 ||
      frames_offered != detections.frames.size()) {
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
