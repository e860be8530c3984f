#include "keypoints/body/recognise.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "keypoints/body/shape.hpp"

namespace sugatami::keypoints {
namespace {

using Sample = std::vector<const Points*>;
using Bodies = std::vector<PerJoint<ImagePoint>>;

/// Real dancers come to 0.05-0.2, and points scattered at random to 0.4.
constexpr float worst_misshape = 0.33F;
/// A less usual layout must fit clearly better.
constexpr float clearly_better = 0.8F;

bool is_present(const Point& point) { return point.confidence > 0 && std::isfinite(point.x) && point.x != point.y; }

/// The most complete skeleton of each of a few hundred frames, spread over those that have any.
Sample take_sample(const Detections& detections) {
  constexpr std::size_t sample_size = 300;
  const std::size_t step = detections.frames.size() / sample_size + 1;
  Sample sample;
  std::size_t wait = 0;
  for (const auto& [number, frame] : detections.frames) {
    if (wait > 1) {
      --wait;
      continue;
    }
    const auto completeness = [](const Skeleton& skeleton) {
      return std::ranges::count_if(skeleton.image, is_present);
    };
    const auto best = std::ranges::max_element(frame.skeletons, {}, completeness);
    if (best != frame.skeletons.end() && completeness(*best) > 0) {
      sample.push_back(&best->image);
      wait = std::min(step, sample.size() / 8 + 1);  // Someone who is there only briefly is still seen several times.
    }
  }
  return sample;
}

float mean_misshape(const Sample& sample, const LayoutMap& map) {
  float sum = 0;
  float count = 0;
  for (const Points* points : sample) {
    if (const auto value = misshape(to_image_joints(*points, map))) {
      sum += *value;
      ++count;
    }
  }
  return count > 0 ? sum / count : 1;
}

template <class Range, class Test>
bool mostly(const Range& sample, Test test) {
  return 2 * static_cast<std::size_t>(std::ranges::count_if(sample, test)) > sample.size();
}

/// Guessed joints may lie outside the image, but not several widths away.
bool is_normalised(const Points* points) {
  constexpr float largest = 8;
  return std::ranges::none_of(*points, [](const Point& point) {
    return is_present(point) && std::max(std::abs(point.x), std::abs(point.y)) > largest;
  });
}

bool is_centred_on_hips(const PerJoint<ImagePoint>& joints) {
  constexpr float nearest = 0.1F;  // Torsos.
  const Eigen::Vector2f hips = (joints[Joint::left_hip].pixel + joints[Joint::right_hip].pixel) / 2;
  return joints[Joint::left_hip].seen() && hips.norm() < nearest * body_size(joints);
}

/// Whether normalised points run from -1 to 1, as with OpenPose's `--keypoint_scale 4`. Among fractions from 0 to 1, a
/// neck is seldom negative, unless MediaPipe guesses at it.
bool is_about_middle(const Bodies& bodies, const LayoutMap& map) {
  const auto is_negative = [](const PerJoint<ImagePoint>& joints) {
    return joints[Joint::neck].seen() && joints[Joint::neck].pixel.minCoeff() < -0.02F;
  };
  return map.layout != Layout::mediapipe_33 && 5 * std::ranges::count_if(bodies, is_negative) > std::ssize(bodies);
}

/// Makes the axes an image's, if the file says enough.
Result<void> correct_axes(Convention& convention, const std::optional<Eigen::Vector2f>& image_size) {
  const std::optional<Eigen::Vector2f> extent = convention.normalised ? Eigen::Vector2f(1, 1) : image_size;
  if (convention.axes == Axes::unknown || (convention.axes == Axes::y_up && !extent)) {
    return refuse({.code = ErrorCode::not_upright});
  }
  if (convention.axes == Axes::exchanged) {
    convention.to_image.matrix().row(0).swap(convention.to_image.matrix().row(1));
  } else if (convention.axes == Axes::y_up) {
    convention.to_image.prescale(Eigen::Vector2f(1, -1)).pretranslate(Eigen::Vector2f(0, extent->y()));
  }
  return {};
}

}  // namespace

Result<Convention> recognise_convention(const Detections& detections) {
  const Sample sample = take_sample(detections);
  if (sample.empty()) {
    return refuse({.code = ErrorCode::no_person});
  }
  const LayoutMap* best = nullptr;
  float least = 0;
  for (const LayoutMap& map : layout_maps()) {
    if (std::ranges::count(map.point_counts, detections.point_count) > 0) {
      if (const float value = mean_misshape(sample, map); !best || value < clearly_better * least) {
        best = &map;
        least = value;
      }
    }
  }
  if (!best) {
    return refuse({.code = ErrorCode::unknown_layout, .count = detections.point_count});
  }
  if (least > worst_misshape) {
    return refuse({.code = ErrorCode::not_a_body});
  }
  Bodies bodies;
  for (const Points* points : sample) {
    bodies.push_back(to_image_joints(*points, *best));
  }
  // OpenPose has no world points, and its origin may be the image's middle, where a dancer's hips often are.
  const bool is_openpose = detections.format == Format::openpose || detections.format == Format::controlnet;
  if (!is_openpose && mostly(bodies, is_centred_on_hips)) {
    return refuse({.code = ErrorCode::world_landmarks_only});
  }
  Convention convention{.map = best, .normalised = mostly(sample, is_normalised)};
  if (convention.normalised && is_about_middle(bodies, *best)) {
    convention.to_image.translate(Eigen::Vector2f(0.5F, 0.5F)).scale(0.5F);
  }
  convention.axes = detections.format == Format::sugatami ? Axes::usual : recognise_axes(bodies);
  return correct_axes(convention, detections.image_size).transform([&] { return convention; });
}

}  // namespace sugatami::keypoints
