// The triangle method, from a 2018 article by miu200521358. The triangle of the neck N and the hips R and L is compared
// with itself in one upright frame u. A2 is its area in the image, and A3 that in the 3D pose seen from the front.
//
//   x = ((N.x + R.x + L.x) / 3 - N[u].x) * xy_scale
//   y = (mean(R[u].y, L[u].y) - mean(R.y, L.y)) * xy_scale
//   z = A3 / A3[u] * (1 - A2 / A2[u]) * z_scale
//
// Missing points are bridged in a straight line. Points that are present are used as they are.
#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <optional>
#include <vector>

#include "capture/performance.hpp"
#include "keypoints/clip.hpp"
#include "report/error.hpp"
#include "report/figure.hpp"
#include "report/warning.hpp"

namespace sugatami::center {

inline constexpr double standard_torso_length = 5.8;  ///< Model units from a standard model's hips to its neck.
inline constexpr double default_z_scale = 10;

struct TriangleSettings {
  std::optional<std::size_t> upright{};  ///< The input frame, from 0, that is the origin. Found if absent.
  std::optional<double> xy_scale{};      ///< Units a pixel. By default the model's torso over the dancer's.
  std::optional<double> z_scale{};       ///< Units for a triangle that shrinks to nothing.
};

struct TriangleReport {
  Figure upright{};  ///< An input frame.
  Figure xy_scale{};
  Figure z_scale{};
};

struct TriangleTrack {
  std::vector<Eigen::Vector3f> positions{};  ///< Model units, 30 a second. All are finite.
  TriangleReport report{};
  std::vector<capture::UnreliableSpan> unreliable{};
  Warnings warnings{};
};

/// `torso_length` is the model's. Refuses with `no_person` if the triangle is seen in fewer than two frames.
Result<TriangleTrack> follow_triangle(const keypoints::Clip& clip, const TriangleSettings& settings,
                                      double torso_length);

}  // namespace sugatami::center
