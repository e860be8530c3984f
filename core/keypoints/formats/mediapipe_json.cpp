// MediaPipe's landmarks as JSON, in whatever shape a script gave them: a record a frame, a record a landmark, or a
// file a frame.
#include <cmath>

#include "keypoints/formats/formats.hpp"
#include "keypoints/formats/json_frames.hpp"
#include "keypoints/formats/landmark_json.hpp"
#include "keypoints/formats/landmark_table.hpp"

namespace sugatami::keypoints {
namespace {

bool is_wide(const LandmarkRow& row) {
  return !row.cells.empty() && row.cells.front().label.landmark != row.cells.back().label.landmark;
}

/// Scripts write {"frame": 7, "landmarks": null} where no one was found.
bool says_no_one(json::Value record) {
  bool has_empty_list = false;
  for (const json::Value member : record) {
    const std::string_view key = member.key();
    const bool is_of_people =
        key.contains("andmarks") || key.contains("eypoints") || key.starts_with("pose") || key == "people";
    has_empty_list =
        has_empty_list || (is_of_people && (member.is_null() || member.is_container()) && member.size() == 0);
  }
  return has_empty_list;
}

/// Gives a whole frame the time or the number that its key or its place implies.
void place_in_time(LandmarkRow& row, const json::Record& record) {
  const std::string_view key = record.value.key();
  const auto keyed_time = key.contains('.') ? parse_number(key) : std::nullopt;
  if (keyed_time) {
    row.time = *keyed_time;
    row.is_timed = true;
  }
  if (std::isnan(row.frame) && (std::isnan(row.person) || record.value.is_list())) {
    row.frame = keyed_time ? static_cast<double>(record.index) : frame_number(record).value_or(blank);
  }
}

class DumpReader {
 public:
  Result<bool> read(const json::Record& record) {
    LandmarkRow& row = flattener_.flatten(record);
    if (record.is_root && !table_.is_empty()) {
      read_header(record.value, row);
      return true;
    }
    const bool has_clock = !std::isnan(row.frame) || !std::isnan(row.time);
    const bool is_whole_frame = is_wide(row) || (row.cells.empty() && says_no_one(record.value));
    if (!is_whole_frame && (!has_clock || row.cells.empty())) {
      return false;
    }
    if (!flattener_.is_sound()) {
      return malformed();
    }
    is_bare_list_ = is_bare_list_ && !has_clock && record.value.is_object() && record.value.key().empty();
    if (is_whole_frame) {
      place_in_time(row, record);
    }
    return table_.add(row).transform([] { return true; });
  }

  bool is_empty() const { return table_.is_empty(); }

  Result<Detections> finish() {
    auto detections = table_.finish();
    if (detections) {
      detections->may_be_one_frame = is_bare_list_;
    }
    return detections;
  }

 private:
  /// Beside the frames may lie the image size, the frame rate, and a list of times or the time of the only frame.
  void read_header(json::Value root, const LandmarkRow& row) {
    table_.add_facts(row);
    for (const json::Value member : root) {
      if (member.is_list() && (member.key().starts_with("time") || parse_label(member.key()).role == Role::time)) {
        std::size_t frame = 0;
        for (const json::Value time : member) {
          table_.add_time(frame++, time.number());
        }
      }
    }
    if (table_.frame_count() == 1) {
      table_.add_time(0, row.time);
    }
  }

  Flattener flattener_;
  LandmarkTable table_{Format::mediapipe_json};
  bool is_bare_list_ = true;
};

}  // namespace

Result<Detections> read_mediapipe_json(const File& file) {
  if (!json::starts_like_json(file)) {
    return not_this_format();
  }
  DumpReader reader;
  auto read = json::read(file, [&](const json::Record& record) { return reader.read(record); });
  if (read) {
    return reader.finish();
  }
  // With no signature to go by, what fails before its first frame may be any text that starts with a bracket.
  const bool is_ours = !reader.is_empty() || file.mentions("\"x\"") || file.name().ends_with(".json");
  const bool is_just_large = reader.is_empty() && read.error().code == ErrorCode::too_many_people;
  return is_ours && !is_just_large ? refuse(std::move(read.error())) : not_this_format();
}

}  // namespace sugatami::keypoints
