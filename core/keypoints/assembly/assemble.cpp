#include "keypoints/assembly/assemble.hpp"

#include <algorithm>
#include <span>

#include "keypoints/assembly/timeline.hpp"
#include "keypoints/body/recognise.hpp"
#include "keypoints/people/cuts.hpp"
#include "keypoints/people/people.hpp"
#include "keypoints/people/tracklets.hpp"

namespace sugatami::keypoints {
namespace {

/// MediaPipe places every joint, seen or not. One that is hidden behind the body is usually near the truth, and its low
/// visibility weighs it down. One outside the image is a guess, however sure MediaPipe is.
void forget_guesses(Figure& figure, const std::optional<Eigen::Vector2f>& extent) {
  constexpr float least_visibility = 0.1F;
  constexpr float least_visibility_outside = 0.5F;
  constexpr float farthest_outside = 0.05F;  // Of the image.
  for (std::size_t joint = 0; joint < joint_count; ++joint) {
    ImagePoint& point = figure.image[joint];
    const float outside = extent ? (point.pixel.array() / extent->array() - 0.5F).abs().maxCoeff() - 0.5F : 0;
    if (outside > farthest_outside || point.confidence < (outside > 0 ? least_visibility_outside : least_visibility)) {
      point = {};
      if (figure.pose) {
        (*figure.pose)[joint] = {};
      }
    }
  }
}

void move_into_image(std::span<ImagePoint> points, const Convention& convention) {
  for (ImagePoint& point : points) {
    if (point.seen()) {
      point.pixel = convention.to_image * point.pixel;
    }
  }
}

Figure to_figure(const Skeleton& skeleton, const Recording& recording, const Convention& convention) {
  const LayoutMap& map = *convention.map;
  Figure figure{.image = to_image_joints(skeleton.image, map), .hands = {to_hand(skeleton, 0), to_hand(skeleton, 1)}};
  move_into_image(figure.image, convention);
  for (auto& hand : figure.hands) {
    if (hand) {
      move_into_image(hand->image, convention);
    }
  }
  if (recording.pose_source != PoseSource::none) {
    const bool is_lifted = recording.pose_source == PoseSource::lifted;
    figure.pose = to_pose_joints(skeleton.pose, is_lifted ? map_of(Layout::human36m) : map);
  }
  if (map.layout == Layout::mediapipe_33) {
    forget_guesses(figure, recording.normalised ? Eigen::Vector2f(1, 1) : recording.image_size);
  }
  return figure;
}

/// A second set of landmarks is a 3D pose only if it lies about the hips; else it is the image again, with a z.
bool is_world_pose(const Points& points, const LayoutMap& map) {
  constexpr float farthest = 0.1F;  // Metres.
  const std::size_t left = map.slots[std::to_underlying(Joint::left_hip)];
  const std::size_t right = map.slots[std::to_underlying(Joint::right_hip)];
  return std::max(left, right) < points.size() &&
         Eigen::Vector2f(points[left].x + points[right].x, points[left].y + points[right].y).norm() / 2 < farthest;
}

PoseSource find_pose_source(const Detections& detections, const LayoutMap& map) {
  if (detections.format == Format::article) {
    // A pose lifted from misplaced joints is nonsense.
    const bool has_pose = !detections.frames.begin()->second.skeletons[0].pose.empty();
    return has_pose && map.layout != Layout::body_25_first_18 ? PoseSource::lifted : PoseSource::none;
  }
  for (const auto& [number, frame] : detections.frames) {
    for (const Skeleton& skeleton : frame.skeletons) {
      if (is_world_pose(skeleton.pose, map)) {
        return PoseSource::mediapipe;
      }
    }
  }
  return PoseSource::none;
}

/// Frees each frame's points as it goes, so that the clip is never held twice.
std::vector<Person> follow_people(Detections& detections, const Recording& recording, const Convention& convention) {
  // These two were made by following one person, and a cut in the film must not lose them.
  const bool is_one_person = detections.format == Format::article || detections.format == Format::sugatami;
  Tracker tracker(is_one_person);
  std::vector<Figure> figures;
  const double first = detections.frames.begin()->first;
  for (auto& [number, frame] : detections.frames) {
    figures.clear();
    for (const Skeleton& skeleton : std::exchange(frame.skeletons, {})) {
      figures.push_back(to_figure(skeleton, recording, convention));
    }
    tracker.add_frame(static_cast<std::uint32_t>(number - first), figures);
  }
  std::vector<Person> people = join_into_people(tracker.finish());
  if (detections.format != Format::sugatami) {  // whose cuts were found in the picture itself
    for (Person& person : people) {
      person.cuts = find_cuts(person.sightings);
    }
  }
  return people;
}

std::optional<WarningCode> warning_of(Axes axes) {
  switch (axes) {
    case Axes::never_upright:
      return WarningCode::never_upright;
    case Axes::exchanged:
      return WarningCode::axes_exchanged;
    case Axes::y_up:
      return WarningCode::y_axis_reversed;
    default:
      return std::nullopt;
  }
}

}  // namespace

Result<Recording> assemble(Detections detections) {
  const auto convention = recognise_convention(detections);
  if (!convention) {
    return refuse(convention.error());
  }
  const LayoutMap& map = *convention->map;
  Recording recording{.format = detections.format,
                      .layout = map.layout,
                      .start_frame = detections.start_frame,
                      .image_size = detections.image_size,
                      .normalised = convention->normalised,
                      .pose_source = find_pose_source(detections, map)};
  settle_timeline(detections, recording);
  recording.people = follow_people(detections, recording, *convention);

  if (recording.people.empty()) {
    return refuse({.code = ErrorCode::no_person});
  }
  if (recording.people[0].sightings.size() < 2) {
    return refuse({.code = ErrorCode::one_frame});
  }
  if (map.layout == Layout::body_25_first_18) {
    recording.warnings.push_back({.code = WarningCode::misindexed_joints});
  }
  if (const auto code = warning_of(convention->axes)) {
    recording.warnings.push_back({.code = *code});
  }
  if (recording.people.size() > 1) {
    recording.warnings.push_back({.code = WarningCode::several_people, .count = recording.people.size()});
  }
  return recording;
}

}  // namespace sugatami::keypoints
