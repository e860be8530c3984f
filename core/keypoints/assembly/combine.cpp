#include "keypoints/assembly/combine.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <ranges>
#include <string_view>
#include <utility>

#include "keypoints/limits.hpp"
#include "keypoints/text/file.hpp"
#include "keypoints/text/numbers.hpp"

namespace sugatami::keypoints {
namespace {

using Files = std::vector<FileDetections*>;

std::unexpected<Error> mixed(const FileDetections& one, const FileDetections& other) {
  const auto [first, second] = std::minmax(one.path, other.path);
  return refuse({.code = ErrorCode::mixed_clips, .names = {first, second}});
}

std::unexpected<Error> lacks_smoothed(const FileDetections& poses) {
  return refuse({.code = ErrorCode::pos_without_smoothed, .file = poses.path});
}

/// The paths of a series are one pattern with a number in it, such as "cam1/dance_" 12 "_keypoints.json".
class Pattern {
 public:
  /// Takes the number to be the last in which two paths differ.
  Pattern(std::string_view path, std::string_view other) {
    const auto same_end = std::ranges::mismatch(std::views::reverse(path), std::views::reverse(other)).in1;
    auto end = static_cast<std::size_t>(path.rend() - same_end);
    while (end < path.size() && is_digit(path[end])) {
      ++end;
    }
    before_ = path.substr(0, path.substr(0, end).find_last_not_of("0123456789") + 1);
    after_ = path.substr(end);
  }

  std::optional<double> number_in(std::string_view path) const {
    if (path.size() <= before_.size() + after_.size() || !path.starts_with(before_) || !path.ends_with(after_)) {
      return std::nullopt;
    }
    const std::string_view digits = path.substr(before_.size(), path.size() - before_.size() - after_.size());
    return std::ranges::all_of(digits, is_digit) ? parse_number(digits) : std::nullopt;
  }

 private:
  std::string_view before_;
  std::string_view after_;
};

/// Ultralytics writes a frame as a bare list of people, which by itself reads as a list of frames. Many short lists
/// are frames, whereas a few long ones are clips.
void gather_people(Detections& part, std::size_t file_count) {
  if (!part.may_be_one_frame || part.frames.size() >= std::min(file_count, max_people_in_frame)) {
    return;
  }
  RawFrame gathered;
  for (auto& [number, frame] : std::exchange(part.frames, {})) {
    std::ranges::move(frame.skeletons, std::back_inserter(gathered.skeletons));
  }
  part.frame(0) = std::move(gathered);
}

Result<FileDetections> join_series(const Files& files) {
  const FileDetections& first = *files[0];
  const Pattern pattern(first.path, files[1]->path);
  FileDetections series{.path = first.path, .detections = {.format = first.detections.format}};
  Detections& joined = series.detections;
  for (FileDetections* file : files) {
    Detections& part = file->detections;
    gather_people(part, files.size());
    const auto number = pattern.number_in(file->path);
    const bool is_frame = part.frames.size() == 1 && part.format != Format::article;
    if (!number || !is_frame || joined.frames.contains(*number) || !joined.agrees_on(part.point_count)) {
      return mixed(first, file == &first ? *files[1] : *file);
    }
    joined.frame(*number) = std::move(part.frames.begin()->second);
    joined.most_in_frame = std::max(joined.most_in_frame, joined.frame(*number).skeletons.size());
    joined.format = part.point_count > 0 ? part.format : joined.format;
    joined.is_timed = joined.is_timed || part.is_timed;
    joined.image_size = joined.image_size ? joined.image_size : part.image_size;
    joined.frame_rate = joined.frame_rate ? joined.frame_rate : part.frame_rate;
  }
  return joined.check_limits().transform([&] { return std::move(series); });
}

bool shows_the_same(const RawFrame& one, const RawFrame& other) {
  const auto is_same_point = [](const Point& a, const Point& b) { return a.x == b.x && a.y == b.y; };
  return std::ranges::equal(one.skeletons, other.skeletons, [&](const Skeleton& a, const Skeleton& b) {
    return std::ranges::equal(a.image, b.image, is_same_point);
  });
}

/// AlphaPose writes a clip both whole and a file a frame. If all other files repeat frames of the longest, it stands
/// alone.
void drop_repeats(Files& files) {
  FileDetections* whole =
      *std::ranges::max_element(files, {}, [](const FileDetections* file) { return file->detections.frames.size(); });
  const auto& frames = whole->detections.frames;
  const auto is_repeat = [&](const FileDetections* file) {
    const auto& own = file->detections.frames;
    const auto original = frames.find(trailing_number(file->path).value_or(-1));
    return file == whole ||
           (own.size() == 1 && original != frames.end() && shows_the_same(original->second, own.begin()->second));
  };
  if (frames.size() > 1 && !trailing_number(whole->path) && std::ranges::all_of(files, is_repeat)) {
    files = {whole};
  }
}

Result<void> attach_poses(FileDetections& clip, FileDetections& poses) {
  auto& frames = clip.detections.frames;
  auto& pose_frames = poses.detections.frames;
  if (clip.detections.format != Format::article) {
    return lacks_smoothed(poses);
  }
  if (frames.size() != pose_frames.size()) {
    return refuse(
        {.code = ErrorCode::length_mismatch, .file = poses.path, .count = pose_frames.size(), .limit = frames.size()});
  }
  auto pose_frame = pose_frames.begin();
  for (auto& [number, frame] : frames) {
    frame.skeletons[0].pose = std::move((pose_frame++)->second.skeletons[0].pose);
  }
  return {};
}

/// The files by what they hold. Only frames may be spread over several.
struct Parts {
  Files frames;
  Files poses;
  Files sizes;
  Files starts;

  Files& place_of(const Detections& detections) {
    if (detections.frames.empty()) {
      return detections.image_size ? sizes : starts;
    }
    return detections.is_pose_only ? poses : frames;
  }
};

}  // namespace

Result<FileDetections> combine(std::vector<FileDetections> files) {
  Parts parts;
  for (FileDetections& file : files) {
    parts.place_of(file.detections).push_back(&file);
  }
  for (const Files* single : {&parts.poses, &parts.sizes, &parts.starts}) {
    if (single->size() > 1) {
      return mixed(*single->front(), *single->back());
    }
  }
  if (parts.frames.empty()) {
    return parts.poses.empty() ? refuse({.code = ErrorCode::not_keypoints, .file = files.front().path})
                               : lacks_smoothed(*parts.poses[0]);
  }
  drop_repeats(parts.frames);
  auto clip = parts.frames.size() > 1 ? join_series(parts.frames) : std::move(*parts.frames[0]);
  if (!clip) {
    return clip;
  }
  if (!parts.sizes.empty() && !clip->detections.image_size) {
    clip->detections.image_size = parts.sizes[0]->detections.image_size;
  }
  if (!parts.starts.empty()) {
    clip->detections.start_frame = parts.starts[0]->detections.start_frame;
  }
  return parts.poses.empty() ? std::move(clip)
                             : attach_poses(*clip, *parts.poses[0]).transform([&] { return std::move(*clip); });
}

}  // namespace sugatami::keypoints
