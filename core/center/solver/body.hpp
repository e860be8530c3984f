// The body that the solver fits: shoulders, hips, knees and ankles. The unit is the leg (thigh + shin).
#pragma once

#include <Eigen/Core>
#include <array>
#include <cmath>
#include <cstdint>
#include <utility>

#include "keypoints/clip.hpp"

namespace sugatami::center {

using Eigen::Matrix3f;
using Eigen::Vector2f;
using Eigen::Vector3f;
using keypoints::Frame;
using keypoints::Joint;

/// A left joint and its right twin.
enum Pair : std::uint8_t { shoulders, hips, knees, ankles };
inline constexpr std::array pairs{shoulders, hips, knees, ankles};

enum Side : std::uint8_t { left, right };
inline constexpr std::array sides{left, right};

constexpr float sign_of(Side side) { return side == left ? 1 : -1; }

constexpr Joint on_side(Joint left_joint, Side side) { return Joint(std::to_underlying(left_joint) + side); }

constexpr Joint joint_of(Pair pair, Side side) {
  return on_side(std::array{Joint::left_shoulder, Joint::left_hip, Joint::left_knee, Joint::left_ankle}[pair], side);
}

/// One frame's joints in camera space: x to image right, y to image top, z along the lens's axis.
/// Each pair is held as its middle and the half span from there to the left joint, since most of what is known about
/// bodies concerns one or the other.
struct Body {
  static constexpr int vector_count = 2 * pairs.size();
  using Vectors = Eigen::Matrix<float, 3, vector_count>;
  Vectors vectors = Vectors::Zero();

  Vector3f middle(Pair pair) const { return vectors.col(pair); }
  Vector3f half(Pair pair) const { return vectors.col(pair + vector_count / 2); }
  Vector3f joint(Pair pair, Side side) const { return middle(pair) + sign_of(side) * half(pair); }

  void place(Pair pair, const Vector3f& left_joint, const Vector3f& right_joint) {
    vectors.col(pair) = (left_joint + right_joint) / 2;
    vectors.col(pair + vector_count / 2) = (left_joint - right_joint) / 2;
  }
};

/// The stage's directions for a dancer at this heading.
inline Vector3f forward_at(float heading) { return {-std::sin(heading), 0, -std::cos(heading)}; }
inline Vector3f leftward_at(float heading) { return {std::cos(heading), 0, -std::sin(heading)}; }

/// The heading at which something faces this way on the stage.
inline float heading_of(const Vector3f& forward) { return std::atan2(-forward.x(), -forward.z()); }

/// An adult's proportions as detectors mark them, in legs.
namespace usual {
inline constexpr float thigh = 0.49F;
inline constexpr float torso = 0.58F;
inline constexpr float hip_width = 0.22F;
inline constexpr float shoulder_width = 0.36F;
}  // namespace usual

/// Gravity in legs a second squared, for a leg of 82 cm.
inline constexpr float gravity = 12;

}  // namespace sugatami::center
