#include "capture/image_space.hpp"

#include <algorithm>
#include <cmath>

#include "capture/performance.hpp"
#include "keypoints/clean/resample.hpp"
#include "keypoints/clean/strays.hpp"
#include "math/series.hpp"

namespace sugatami::capture {
namespace {

using Eigen::Vector2f;
using keypoints::Frame;
using keypoints::Joint;

constexpr float farthest_point = 4;   // long sides from the middle
constexpr float farthest_joint = 10;  // metres from the hips

/// Some detectors make up the joints that are out of the picture. Made-up hips are better than none; legs are not.
void drop_guessed_legs(Frame& frame, const Vector2f& size) {
  constexpr float least_confidence = 0.6F;
  for (auto j = std::to_underlying(Joint::left_knee); j <= std::to_underlying(Joint::right_toe); ++j) {
    keypoints::ImagePoint& point = frame.image[j];
    if (point.confidence < least_confidence && (point.pixel.minCoeff() < 0 || (point.pixel - size).maxCoeff() > 0)) {
      point = {};
    }
  }
}

}  // namespace

float focal_length_of(double fov_degrees) {
  return 0.5F / std::tan(static_cast<float>(fov_degrees) * math::degree / 2);
}

double fov_degrees_of(float focal_length) { return 2 * std::atan(0.5F / focal_length) / math::degree; }

std::vector<Frame> in_image_space(const keypoints::Clip& clip, const Vector2f& size) {
  const Vector2f scale = Vector2f(1, -1) / size.maxCoeff();
  std::vector<Frame> frames;
  frames.reserve(clip.frames.size());
  for (Frame frame : clip.frames) {
    if (!std::isfinite(frame.seconds) || frame.seconds < 0 ||
        (!frames.empty() && frame.seconds <= frames.back().seconds)) {
      continue;
    }
    if (clip.image_size) {
      drop_guessed_legs(frame, size);
    }
    for (auto& point : frame.image) {
      const Vector2f place = (point.pixel - size / 2).cwiseProduct(scale);
      const bool keep = point.seen() && place.norm() < farthest_point;
      point = keep ? keypoints::ImagePoint{place, std::min(point.confidence, 1.0F)} : keypoints::ImagePoint{};
    }
    for (auto& point : frame.pose) {
      const bool keep = clip.pose_source != keypoints::PoseSource::none && point.position.norm() < farthest_joint;
      point = keep ? point : keypoints::PosePoint{};
    }
    frames.push_back(frame);
  }
  return frames;
}

std::vector<Frame> clean_samples(std::vector<Frame> frames, std::size_t first, std::size_t count) {
  keypoints::drop_stale_points(frames);
  keypoints::drop_stray_points(frames);
  return keypoints::resample(frames, static_cast<double>(first) / frames_per_second, 1 / frames_per_second, count);
}

}  // namespace sugatami::capture
