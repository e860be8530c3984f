// AlphaPose writes one list with an entry a person a frame: {"image_id": "404.jpg", "keypoints": [x, y, score, ...]}.
#include "keypoints/formats/formats.hpp"
#include "keypoints/formats/json_frames.hpp"

namespace sugatami::keypoints {
namespace {

Result<bool> read_entry(const json::Record& record, Detections& detections) {
  const json::Value image = record.value["image_id"];
  if (image.is_null() || !record.value.has("keypoints")) {
    return false;
  }
  // An image with no number in its name is a still.
  const auto number =
      frame_number(record, image.is_text() ? trailing_number(image.text()).value_or(0) : image.number());
  if (!number || !add_person(detections, detections.frame(*number), record.value, "keypoints")) {
    return malformed();
  }
  return true;
}

}  // namespace

Result<Detections> read_alphapose(const File& file) {
  if (!json::starts_like_json(file) || !file.mentions("\"image_id\"") || !file.mentions("\"keypoints\"")) {
    return not_this_format();
  }
  return read_json_frames(file, Format::alphapose, read_entry);
}

}  // namespace sugatami::keypoints
