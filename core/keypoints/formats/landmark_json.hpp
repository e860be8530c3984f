#pragma once

#include <optional>

#include "keypoints/formats/json_frames.hpp"
#include "keypoints/formats/landmark_row.hpp"
#include "keypoints/text/json.hpp"
#include "keypoints/text/label.hpp"

namespace sugatami::keypoints {

/// Flattens a JSON record, however a script nested it, into a row of landmarks. Keys say what each value is; where they
/// do not say which landmark, its place in a list does.
class Flattener {
 public:
  /// Whose coordinates a value holds, as far as its surroundings tell.
  struct Place {
    Label label{};
    float person = 0;
    bool has_scores = false;  ///< A list of them lies beside the points.
  };

  /// The row is valid until the next call.
  LandmarkRow& flatten(const json::Record& record);
  /// Whether every coordinate of the last record was a number or a blank.
  bool is_sound() const { return is_sound_; }

 private:
  void visit(json::Value value, const Place& place);
  void visit_object(json::Value object, Place place);
  void visit_member(json::Value member, const Label& label, const Place& place);
  void visit_coordinates(json::Value list, Role role, Place place);
  void visit_tuple(json::Value tuple, const Place& place);
  void visit_list(json::Value list, Place place);
  void visit_landmarks(json::Value list, const Place& place);
  std::optional<Label> identify(json::Value point);
  void put_all(const Points& points, std::size_t first, Place place);
  void put(Place place, Role role, double value);

  LandmarkRow row_;
  LabelCache labels_;
  bool is_sound_ = true;
};

}  // namespace sugatami::keypoints
