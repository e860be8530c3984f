#include "keypoints/reader.hpp"

#include <optional>
#include <utility>
#include <vector>

#include "keypoints/assembly/assemble.hpp"
#include "keypoints/assembly/combine.hpp"
#include "keypoints/formats/read_file.hpp"
#include "keypoints/limits.hpp"

namespace sugatami::keypoints {

struct Reader::State {
  std::vector<FileDetections> files;
  std::size_t frame_count = 0;
  std::size_t skeleton_count = 0;
  std::optional<Error> failure;

  Warning skipped{.code = WarningCode::files_skipped};
  Error reason_if_none{.code = ErrorCode::not_keypoints};  ///< The most telling among the skipped files'.

  void keep(std::string_view path, Detections detections) {
    if (!detections.is_pose_only) {
      frame_count += detections.frames.size();
      skeleton_count += detections.skeleton_count;
    }
    files.push_back({std::string(path), std::move(detections)});
    if (frame_count > max_frames || files.size() > 2 * max_frames) {
      failure = too_many_frames();
    } else if (skeleton_count > max_skeletons) {
      failure = too_many_people();
    }
  }

  void skip(Error reason) {
    constexpr std::size_t most_names = 10;
    if (skipped.count++ < most_names) {
      skipped.names.push_back(reason.file);
    }
    const bool is_telling = reason.code == ErrorCode::video_file || reason.code == ErrorCode::python_file;
    if (skipped.count == 1 || is_telling) {
      reason_if_none = std::move(reason);
    }
  }
};

Reader::Reader() : state_(std::make_unique<State>()) {}
Reader::~Reader() = default;

Result<void> Reader::add(std::string_view path, const Source& source) {
  if (!state_->failure) {
    if (auto read = read_file(path, source)) {
      state_->keep(path, std::move(*read));
    } else if (read.error().is_unrelated) {
      state_->skip(std::move(read.error().error));
    } else {
      state_->failure = std::move(read.error().error);
    }
  }
  return state_->failure ? refuse(*state_->failure) : Result<void>();
}

Result<Recording> Reader::finish() {
  const auto state = std::exchange(state_, std::make_unique<State>());
  if (state->failure || state->files.empty()) {
    return refuse(state->failure.value_or(state->reason_if_none));
  }
  auto clip = combine(std::move(state->files));
  if (!clip) {
    return refuse(std::move(clip.error()));
  }
  auto recording = assemble(std::move(clip->detections));
  if (!recording) {
    recording.error().file = std::move(clip->path);
  } else if (state->skipped.count > 0) {
    recording->warnings.push_back(std::move(state->skipped));
  }
  return recording;
}

}  // namespace sugatami::keypoints
