#include "keypoints/recording.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "keypoints/detections.hpp"
#include "keypoints/limits.hpp"

namespace sugatami::keypoints {
namespace {

/// Detectors place a cropped limb a little outside the image, and MediaPipe places hidden ones anywhere. So a size is
/// too small only if sure points lie well outside it, several at once, in more than a few frames.
Result<void> check_fit(const Recording& recording, const Person& person, const Eigen::Vector2f& size) {
  constexpr float margin = 1.05F;
  constexpr std::size_t rarely = 20;  // One frame in this many.
  const float sure = recording.layout == Layout::mediapipe_33 ? 0.9F : 0.5F;
  Eigen::Vector2f reach = Eigen::Vector2f::Zero();
  std::size_t frames_outside = 0;
  for (const Sighting& sighting : person.sightings) {
    int outside = 0;
    for (const ImagePoint& point : sighting.image) {
      if (point.confidence >= sure) {
        reach = reach.cwiseMax(point.pixel);
        outside += (point.pixel.array() > margin * size.array()).any() ? 1 : 0;
      }
    }
    frames_outside += outside > 1 ? 1 : 0;
  }
  if (frames_outside * rarely <= person.sightings.size()) {
    return {};
  }
  return refuse({.code = ErrorCode::image_size_too_small,
                 .count = static_cast<std::size_t>(std::ceil(reach.x())),
                 .limit = static_cast<std::size_t>(std::ceil(reach.y()))});
}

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
  if (!recording.normalised && settings.image_size && settings.image_size != recording.image_size) {
    return check_fit(recording, recording.people[settings.person], *settings.image_size);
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

void to_pixels(std::span<ImagePoint> points, const Eigen::Vector2f& pixels_per_unit) {
  for (ImagePoint& point : points) {
    point.pixel = point.pixel.cwiseProduct(pixels_per_unit);
  }
}

void set_person(Clip& clip, const Person& person, const Eigen::Vector2f& pixels_per_unit) {
  for (std::size_t i = 0; i < person.sightings.size(); ++i) {
    Frame& frame = clip.frames[person.sightings[i].frame];
    frame.image = person.sightings[i].image;
    to_pixels(frame.image, pixels_per_unit);
    if (!person.poses.empty()) {
      frame.pose = person.poses[i];
    }
  }
  clip.hands = person.hands;
  for (auto& sightings : clip.hands) {
    for (HandSighting& hand : sightings) {
      to_pixels(hand.image, pixels_per_unit);
    }
  }
  for (const std::uint32_t frame : person.cuts) {
    clip.cuts.push_back(clip.frames[frame].seconds);
  }
}

}  // namespace

Result<Clip> make_clip(const Recording& recording, const ClipSettings& settings) {
  if (auto checked = check(recording, settings); !checked) {
    return refuse(std::move(checked.error()));
  }
  Clip clip{.frames = std::vector<Frame>(recording.frame_count),
            .image_size = settings.image_size ? settings.image_size : recording.image_size,
            .pose_source = recording.pose_source,
            .camera_fov = recording.camera_fov};
  set_times(clip, recording, frame_rate_of(recording, settings));
  if (clip.frames.back().seconds > max_minutes * 60) {
    return refuse({.code = ErrorCode::clip_too_long, .limit = max_minutes});
  }
  set_person(clip, recording.people[settings.person], recording.normalised ? *clip.image_size : Eigen::Vector2f(1, 1));
  for (std::size_t i = 0; i < recording.cameras.size(); ++i) {
    clip.frames[i].camera = recording.cameras[i];
  }
  return clip;
}

}  // namespace sugatami::keypoints
