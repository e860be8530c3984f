// What a dancer did: all that capture finds, and all that the writers of motions know.
//
// Stage space: x to image right, y up from the floor, z away from the camera. The unit is the dancer's leg (thigh +
// shin). The hips start at x = z = 0. Every number is finite.
#pragma once

#include <Eigen/Geometry>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "skeleton/human.hpp"

namespace sugatami::capture {

inline constexpr double frames_per_second = 30;

/// The nearest frame of a performance.
inline std::size_t frame_at(double seconds) {
  return static_cast<std::size_t>(std::lround(seconds * frames_per_second));
}

/// The parts of a foot that rest on the floor. The solver leaves them still to within its noise, not exactly.
struct Contact {
  bool heel = false;
  bool toe = false;

  bool any() const { return heel || toe; }
};

/// Radians from a flat, straight finger.
struct Finger {
  std::array<float, 3> bends{};  ///< Toward the palm, from the root joint to the last. The thumb's go across the palm.
  float spread = 0;              ///< At the root, toward the thumb's side.
};

/// Thumb, index, middle, ring and little finger.
using HandShape = std::array<Finger, 5>;

/// The camera in one frame. Unturned, it looks along +z, with x to the image's right and y up.
struct View {
  Eigen::Quaternionf rotation = Eigen::Quaternionf::Identity();
  Eigen::Vector3f position = Eigen::Vector3f::Zero();
  float focal_length = 1;  ///< Pixels. The lens's axis goes through the image's middle.
};

struct Sample {
  skeleton::HumanPose pose{};
  std::array<Contact, 2> contacts{};  ///< Left, right.
  View view{};                        ///< The same throughout a shot from a fixed camera.
};

/// The longest shot's camera, at its first frame.
struct Camera {
  double fov_degrees = 0;     ///< Across the image's long side.
  bool fov_measured = false;  ///< If not, the clip says too little of the lens, and it is near a phone's.
  double tilt_degrees = 0;    ///< Positive looks down.
  double roll_degrees = 0;
  Eigen::Vector3d position = Eigen::Vector3d::Zero();
  Eigen::Vector2d image_size = Eigen::Vector2d::Zero();  ///< Pixels: the clip's, or else the size that was assumed.
};

enum class Reason : std::uint8_t { dancer_lost, legs_hidden, poor_fit, feet_slide, cut, camera_moved };

struct UnreliableSpan {
  std::size_t first = 0;  ///< Frames, both included.
  std::size_t last = 0;
  Reason reason{};
};

/// The parts that the clip shows in enough frames. The others rest naturally; unseen legs stand under the hips.
struct InView {
  bool head = true;
  std::array<bool, 2> arms{true, true};
  bool legs = true;
};

struct Performance {
  skeleton::Proportions proportions{};
  std::vector<Sample> samples{};  ///< 30 a second, from the clip's first frame to its last.
  /// Left and right. Each has a shape for every sample, or is empty if the clip holds no hands at all.
  std::array<std::vector<HandShape>, 2> hands{};
  Camera camera{};
  InView in_view{};
  bool used_pose = false;        ///< False also where the clip has a 3D pose that does not match its image points.
  std::size_t mended_swaps = 0;  ///< Frames in which left and right were exchanged back.
  std::vector<UnreliableSpan> unreliable{};
};

}  // namespace sugatami::capture
