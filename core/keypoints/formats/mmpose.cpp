// MMPose writes a film as a list of {"frame_id", "instances"}, and an image as a list of instances. Either list is
// bare or under "instance_info". An instance is {"keypoints": [[x, y], ...], "keypoint_scores": [...]}.
#include "keypoints/formats/formats.hpp"
#include "keypoints/formats/json_frames.hpp"

namespace sugatami::keypoints {
namespace {

json::Value instances_in(const json::Record& record) {
  if (record.value.has("instances")) {
    return record.value["instances"];
  }
  const json::Value list = record.value.has("instance_info") ? record.value["instance_info"] : record.value;
  return list.is_list() && list.front().has("keypoints") ? list : json::Value();
}

Result<bool> read_frame(const json::Record& record, Detections& detections) {
  const json::Value instances = instances_in(record);
  if (!instances.is_list()) {
    return false;
  }
  const auto number = frame_number(record, record.value["frame_id"].number());
  if (!number) {
    return malformed();
  }
  RawFrame& frame = detections.frame(*number);
  for (const json::Value instance : instances) {
    if (!add_person(detections, frame, instance, "keypoints")) {
      return malformed();
    }
  }
  return true;
}

}  // namespace

Result<Detections> read_mmpose(const File& file) {
  const bool is_marked =
      file.mentions("\"keypoint_scores\"") || file.mentions("\"instance_info\"") || file.mentions("\"instances\"");
  if (!json::starts_like_json(file) || !is_marked) {
    return not_this_format();
  }
  return read_json_frames(file, Format::mmpose, read_frame);
}

}  // namespace sugatami::keypoints
