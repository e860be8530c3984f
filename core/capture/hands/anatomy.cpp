#include "capture/hands/anatomy.hpp"

#include <Eigen/Geometry>
#include <cmath>

#include "math/series.hpp"

namespace sugatami::capture::hands {
namespace {

using Eigen::Vector3f;
using math::degree;

Digit make_thumb() {
  constexpr float out = 40 * degree;
  constexpr float dip = 15 * degree;
  const Vector3f along(std::cos(out) * std::cos(dip), -std::sin(dip), -std::sin(out) * std::cos(dip));
  const Vector3f across_palm(0, -1, 1);
  const Vector3f bend = (across_palm - across_palm.dot(along) * along).normalized();
  Eigen::Matrix3f axes;
  axes << along, bend, along.cross(bend);
  return {.root = {0.28F, -0.08F, -0.25F},
          .lengths = {0.4F, 0.35F, 0.3F},
          .axes = axes,
          .lowest = Vector3f(-15, -10, -25) * degree,
          .highest = Vector3f(45, 60, 25) * degree,
          .relaxed = Vector3f(10, 12, 0) * degree,
          .last_joint_share = 1};
}

Digit make_finger(const Vector3f& root, float length, float relaxed_bend, float splay) {
  return {.root = root,
          .lengths = {0.47F * length, 0.29F * length, 0.24F * length},
          .axes = Vector3f(1, -1, -1).asDiagonal(),
          .lowest = Vector3f(-15, 0, splay - 15) * degree,
          .highest = Vector3f(90, 105, splay + 15) * degree,
          .relaxed = Vector3f(relaxed_bend, relaxed_bend + 5, splay / 2) * degree,
          .last_joint_share = 2.F / 3};
}

}  // namespace

Finger Digit::finger(const DigitAngles& angles) const {
  const DigitAngles limited = angles.cwiseMax(lowest).cwiseMin(highest);
  return {.bends = {limited[0], limited[1], last_joint_share * limited[1]}, .spread = limited[2]};
}

Eigen::Matrix3f Digit::directions(const Finger& finger) const {
  Eigen::Matrix3f own;
  float bend = 0;
  for (int bone = 0; bone < own.cols(); ++bone) {
    bend += finger.bends[bone];
    own.col(bone) << std::cos(bend) * std::cos(finger.spread), std::sin(bend), std::cos(bend) * std::sin(finger.spread);
  }
  return axes * own;
}

const std::array<Digit, digit_count>& digits() {
  static const std::array all{
      make_thumb(),
      make_finger({0.98F, 0, -0.24F}, 0.95F, 12, 6),
      make_finger({1, 0, 0}, 1.05F, 16, 0),
      make_finger({0.94F, 0, 0.21F}, 0.98F, 20, -5),
      make_finger({0.85F, 0, 0.41F}, 0.78F, 24, -12),
  };
  return all;
}

}  // namespace sugatami::capture::hands
