#include "keypoints/clean/strays.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "keypoints/clean/torso.hpp"

namespace sugatami::keypoints {
namespace {

using Eigen::Vector2f;

constexpr std::size_t least_stale_repeats = 2;
constexpr float least_stale_leap = 0.15F;  // legs
constexpr float least_stray_leap = 0.12F;  // legs

float median_of_three(float a, float b, float c) { return std::max(std::min(a, b), std::min(std::max(a, b), c)); }

/// Per coordinate. Of two pairs, the lowest low and the highest high cannot be the median.
Vector2f median_of_five(const std::array<Vector2f, 5>& p) {
  const Vector2f low = p[0].cwiseMin(p[1]).cwiseMax(p[3].cwiseMin(p[4]));
  const Vector2f high = p[0].cwiseMax(p[1]).cwiseMin(p[3].cwiseMax(p[4]));
  return {median_of_three(low.x(), high.x(), p[2].x()), median_of_three(low.y(), high.y(), p[2].y())};
}

}  // namespace

void drop_stale_points(std::span<Frame> frames) {
  const float leap = least_stale_leap * usual_apparent_leg(frames);
  for (std::size_t joint = 0; joint < joint_count; ++joint) {
    std::size_t first = 0;
    for (std::size_t i = 1; i < frames.size(); ++i) {
      const auto& held = frames[first].image[joint];
      const auto& point = frames[i].image[joint];
      if (point.pixel == held.pixel) {
        continue;
      }
      if (point.seen() && i - first > least_stale_repeats && (point.pixel - held.pixel).norm() > leap) {
        for (Frame& frame : frames.subspan(first + 1, i - first - 1)) {
          frame.image[joint] = {};
        }
      }
      first = i;
    }
  }
}

// A median follows steady movement exactly, and lags a sharp turn by about one step; the allowance grows to match.
void drop_stray_points(std::span<Frame> frames) {
  const float leap = least_stray_leap * usual_apparent_leg(frames);
  std::vector<ImagePoint*> path;
  for (std::size_t joint = 0; joint < joint_count; ++joint) {
    path.clear();
    for (Frame& frame : frames) {
      if (frame.image[joint].seen()) {
        path.push_back(&frame.image[joint]);
      }
    }
    // The window stops short of the ends, so the points there are up to two steps further from its middle.
    std::array<Vector2f, 5> near;
    for (std::size_t i = 0; i < path.size() && path.size() >= near.size(); ++i) {
      const std::size_t first = std::clamp<std::size_t>(i, 2, path.size() - 3) - 2;
      for (std::size_t k = 0; k < near.size(); ++k) {
        near[k] = path[first + k]->pixel;
      }
      const float step = std::min((near[1] - near[0]).norm(), (near[4] - near[3]).norm());
      const float steps_allowed = i == first + 2 ? 1 : 3;
      if ((path[i]->pixel - median_of_five(near)).norm() > leap + steps_allowed * step) {
        path[i]->confidence = 0;
      }
    }
  }
}

}  // namespace sugatami::keypoints
