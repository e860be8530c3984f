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
#include <vector>

#include "center/report.hpp"
#include "center/settings.hpp"
#include "keypoints/clip.hpp"

namespace sugatami::center {

struct TriangleTrack {
  std::vector<Eigen::Vector3f> positions{};  ///< Model units, 30 a second. All are finite.
  TriangleReport report{};
  std::vector<UnreliableSpan> unreliable{};
  Warnings warnings{};
};

/// `torso_length` is the model's. Refuses with `no_person` if the triangle is seen in fewer than two frames.
Result<TriangleTrack> follow_triangle(const keypoints::Clip& clip, const TriangleSettings& settings,
                                      double torso_length);

}  // namespace sugatami::center
