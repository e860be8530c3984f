#include "keypoints/recording.hpp"

#include "keypoints/detections.hpp"
#include "keypoints/limits.hpp"

namespace sugatami::keypoints {
namespace {

Result<void> check(const Recording& recording, const ClipSettings& settings) {
  if (settings.person >= recording.people.size()) {
    return refuse({.code = ErrorCode::no_such_person, .count = recording.people.size()});
  }
  if (settings.frame_rate && !is_frame_rate(*settings.frame_rate)) {
    return refuse({.code = ErrorCode::bad_frame_rate, .count = lowest_frame_rate, .limit = highest_frame_rate});
  }
  if (settings.image_size && !is_image_size(settings.image_size->x(), settings.image_size->y())) {
    return refuse({.code = ErrorCode::bad_image_size});
  }
  if (recording.normalised && !settings.image_size && !recording.image_size) {
    return refuse({.code = ErrorCode::image_size_needed});
  }
  return {};
}

void set_times(Clip& clip, const Recording& recording, double rate) {
  const double stretch = recording.frame_rate.value_or(rate) / rate;
  for (std::size_t i = 0; i < clip.frames.size(); ++i) {
    clip.frames[i].seconds =
        recording.timestamps.empty() ? static_cast<double>(i) / rate : recording.timestamps[i] * stretch;
  }
  for (const double cut : recording.cuts) {
    clip.cuts.push_back(cut * stretch);
  }
  for (const auto& [from, to] : recording.camera_moves) {
    clip.camera_moves.push_back({from * stretch, to * stretch});
  }
}

void set_joints(Clip& clip, const Person& person, const Eigen::Vector2f& pixels_per_unit) {
  for (std::size_t i = 0; i < person.sightings.size(); ++i) {
    Frame& frame = clip.frames[person.sightings[i].frame];
    frame.image = person.sightings[i].image;
    for (ImagePoint& point : frame.image) {
      point.pixel = point.pixel.cwiseProduct(pixels_per_unit);
    }
    if (!person.poses.empty()) {
      frame.pose = person.poses[i];
    }
  }
}

}  // namespace

Result<Clip> make_clip(const Recording& recording, const ClipSettings& settings) {
  if (auto checked = check(recording, settings); !checked) {
    return refuse(std::move(checked.error()));
  }
  Clip clip{.frames = std::vector<Frame>(recording.frame_count),
            .image_size = settings.image_size ? settings.image_size : recording.image_size,
            .pose_source = recording.pose_source};
  set_times(clip, recording, frame_rate_of(recording, settings));
  if (clip.frames.back().seconds > max_minutes * 60) {
    return refuse({.code = ErrorCode::clip_too_long, .limit = max_minutes});
  }
  set_joints(clip, recording.people[settings.person], recording.normalised ? *clip.image_size : Eigen::Vector2f(1, 1));
  return clip;
}

}  // namespace sugatami::keypoints
