// OpenPose writes a file a frame: {"people": [{"pose_keypoints_2d": [x, y, confidence, ...]}]}.
// ControlNet and DWPose write a list of such frames, each with the size of its canvas.
#include "keypoints/formats/formats.hpp"
#include "keypoints/formats/json_frames.hpp"

namespace sugatami::keypoints {
namespace {

constexpr std::string_view points_key = "pose_keypoints_2d";
constexpr std::string_view points_key_until_1_1 = "pose_keypoints";

void read_hands(json::Value person, Skeleton& skeleton) {
  for (const json::Value member : person) {
    const bool is_right = member.key().starts_with("hand_right_keypoints");
    if ((is_right || member.key().starts_with("hand_left_keypoints")) && !member.key().ends_with("3d")) {
      set_hand(skeleton.hands, is_right ? 1 : 0, read_points(member).value_or(PointList()).points);
    }
  }
}

Result<bool> read_frame(const json::Record& record, Detections& detections) {
  const json::Value value = record.value;
  detections.state_image_size(value["canvas_width"].number(), value["canvas_height"].number());
  if (record.is_root) {
    detections.state_frame_rate(value["fps"].number());
  }
  if (!value.has("people")) {
    return false;
  }
  if (!record.is_root || detections.image_size) {
    detections.format = Format::controlnet;
  }
  const auto number = frame_number(record);
  const json::Value people = value["people"];
  if (!number || (!people.is_list() && !people.is_null())) {
    return malformed();
  }
  RawFrame& frame = detections.frame(*number);
  for (const json::Value person : people) {
    const std::string_view key = person.has(points_key) ? points_key : points_key_until_1_1;
    if (!person.is_object() || !add_person(detections, frame, person, key)) {
      return malformed();
    }
    if (person[key].size() > 0) {
      read_hands(person, frame.skeletons.back());
    }
  }
  return true;
}

/// Until someone appears, there are no keypoints to know the format by.
bool starts_with_no_one(const File& file) {
  constexpr std::string_view key = "\"people\"";
  const std::size_t at = file.head().find(key);
  const std::size_t next = file.head().find_first_not_of(" \t\r\n:[", at + key.size());
  return at != std::string_view::npos && (next == std::string_view::npos || file.head()[next] == ']') &&
         !file.mentions("\"x\"");
}

}  // namespace

Result<Detections> read_openpose(const File& file) {
  if (!json::starts_like_json(file) || (!file.mentions(points_key_until_1_1) && !starts_with_no_one(file))) {
    return not_this_format();
  }
  return read_json_frames(file, Format::openpose, read_frame);
}

}  // namespace sugatami::keypoints
