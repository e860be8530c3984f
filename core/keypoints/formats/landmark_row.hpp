// Every home-made dump of landmarks is a table at heart. A row holds a frame (wide) or one landmark of it (long), and
// may be a line of CSV or a JSON record.
#pragma once

#include <string_view>
#include <vector>

#include "keypoints/text/label.hpp"
#include "keypoints/text/numbers.hpp"

namespace sugatami::keypoints {

/// One coordinate of one landmark.
struct LandmarkCell {
  Label label{};  ///< With no landmark, it is of the row's subject.
  float person = 0;
  float value = 0;
};

struct LandmarkRow {
  double frame = blank;
  double time = blank;
  bool is_timed = false;
  double person = blank;
  double width = blank;
  double height = blank;
  double frame_rate = blank;
  Label subject{};                   ///< The landmark of a long row.
  Role subject_source = Role::none;  ///< The kind of column that gave it.
  Label part{};                      ///< Whether a long row is of the image, the world, or a hand or face.
  std::vector<LandmarkCell> cells{};

  /// Takes a value that is not a coordinate, as a number if it is one, else as text. The first of each role stands.
  void describe(Role role, double number, std::string_view text, LabelCache& labels);
  /// Gives the cells of a long row their landmark, and drops those that are left without one.
  void resolve();
  /// Keeps the memory of the cells.
  void clear();
};

/// The landmark that a value gives by number or by name. A name that is not known is `unrelated`.
Label landmark_in(double number, std::string_view text, LabelCache& labels);

}  // namespace sugatami::keypoints
