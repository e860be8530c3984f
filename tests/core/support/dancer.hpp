// A generated dancer whose true movement is known. Space and headings are the solver's; the unit is the leg.
#pragma once

#include <Eigen/Core>
#include <array>
#include <functional>

#include "keypoints/clip.hpp"

namespace sugatami::testing {

inline constexpr float leg_metres = 0.82F;

struct Posture {
  Eigen::Vector3f hips = Eigen::Vector3f::Zero();  ///< y is 0 when standing straight.
  float heading = 0;
  float bow = 0;  ///< Radians that the trunk leans forward.
  std::array<Eigen::Vector3f, 2> ankles{Eigen::Vector3f(0.13F, 0, 0), Eigen::Vector3f(-0.13F, 0, 0)};  ///< Left, right.
  std::array<bool, 2> planted{true, true};
};

struct Dance {
  double seconds = 0;
  std::function<Posture(double seconds)> at;
};

/// Walks straight ahead through the origin, at about 1.2 legs a second.
Dance walk(float heading, double seconds = 3);

// These stay near the origin and face the camera at first.
Dance stand(double seconds = 1);
Dance bow();
Dance crouch(float depth = 0.4F);
Dance jump(float height = 0.4F);
/// One full turn, marking time.
Dance turn();

/// Every joint on the stage, where a standing dancer's ankles are at y = 0.
keypoints::PerJoint<Eigen::Vector3f> joints_of(const Posture& posture);

}  // namespace sugatami::testing
