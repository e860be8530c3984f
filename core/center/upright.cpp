#include "center/upright.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "math/series.hpp"

namespace sugatami::center {
namespace {

using Eigen::Vector2f;
using keypoints::Joint;
using math::square;

constexpr float full_share = 0.9F;  // the quantile at which a length is taken to be unforeshortened
constexpr float least_pixels = 1e-3F;

struct Figure2d {
  Vector2f trunk;     ///< From the hips to the neck.
  Vector2f hip_line;  ///< From right to left, so along +x for a dancer who faces the camera.
  float leg_drop;     ///< From the hips down to the higher ankle; 0 if an ankle is unseen.

  /// Each shrinks with a bow, a turn or a crouch, and all shrink alike with distance.
  Eigen::Array3f lengths() const { return {trunk.norm(), hip_line.norm(), leg_drop}; }
};

Figure2d figure_in(const keypoints::Frame& frame) {
  const auto& image = frame.image;
  const Vector2f middle = (image[Joint::left_hip].pixel + image[Joint::right_hip].pixel) / 2;
  const auto& left = image[Joint::left_ankle];
  const auto& right = image[Joint::right_ankle];
  const float drop = left.seen() && right.seen() ? std::min(left.pixel.y(), right.pixel.y()) - middle.y() : 0;
  return {image[Joint::neck].pixel - middle, image[Joint::left_hip].pixel - image[Joint::right_hip].pixel,
          std::max(drop, 0.0F)};
}

Eigen::Array3f full_lengths(const keypoints::Clip& clip) {
  Eigen::Array3f full;
  for (int i = 0; i < full.size(); ++i) {
    std::vector<float> lengths;
    for (const keypoints::Frame& frame : clip.frames) {
      if (shows_triangle(frame)) {
        lengths.push_back(figure_in(frame).lengths()[i]);
      }
    }
    full[i] = std::max(math::quantile(std::move(lengths), full_share), least_pixels);
  }
  return full;
}

/// The square of the sine of the hips' turn from the camera, where the 3D pose shows it.
float turn_in_pose(const keypoints::Frame& frame) {
  const auto& left = frame.pose[Joint::left_hip];
  const auto& right = frame.pose[Joint::right_hip];
  return left.known && right.known ? square((left.position - right.position).normalized().z()) : 0;
}

/// A sum of squares, each about an angle in radians or a share of a length.
float slouch(const keypoints::Frame& frame, const Eigen::Array3f& full) {
  const Figure2d figure = figure_in(frame);
  const Vector2f up = figure.trunk.normalized();
  const Vector2f across = figure.hip_line.normalized();
  const Eigen::Array3f shares = figure.lengths() / full;
  const float foreshortening = (1 - shares / std::max(shares.maxCoeff(), least_pixels)).square().sum();
  const float lean = (up + Vector2f::UnitY()).squaredNorm() + (across - Vector2f::UnitX()).squaredNorm();
  const float skew = square(up.dot(across));
  return skew + lean + foreshortening + turn_in_pose(frame);
}

}  // namespace

bool shows_triangle(const keypoints::Frame& frame) {
  return frame.image[Joint::neck].seen() && frame.image[Joint::left_hip].seen() && frame.image[Joint::right_hip].seen();
}

std::size_t find_upright(const keypoints::Clip& clip) {
  const Eigen::Array3f full = full_lengths(clip);
  std::size_t best = 0;
  float least = std::numeric_limits<float>::infinity();
  for (std::size_t i = 0; i < clip.frames.size(); ++i) {
    if (const float cost = shows_triangle(clip.frames[i]) ? slouch(clip.frames[i], full) : least; cost < least) {
      least = cost;
      best = i;
    }
  }
  return best;
}

}  // namespace sugatami::center
