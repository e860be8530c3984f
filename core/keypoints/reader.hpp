#pragma once

#include <memory>
#include <string_view>

#include "bytes/source.hpp"
#include "keypoints/recording.hpp"
#include "report/error.hpp"

namespace sugatami::keypoints {

/// Reads the keypoint files of one clip, whatever made them. Files are recognised by content and may come in any order.
class Reader {
 public:
  Reader();
  ~Reader();

  /// Reads one file to its end and keeps only the joints. `path` is UTF-8 and may hold folders. An unrelated file is
  /// set aside with a warning. A broken one is refused, and so is everything after it: checking `finish` is enough.
  Result<void> add(std::string_view path, const Source& source);

  /// Puts the frames in order, works out the layout and follows each person. Leaves the reader empty.
  Result<Recording> finish();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace sugatami::keypoints
