// What was read, estimated, assumed and written for a centre track. Lengths are in model units; text is UTF-8.
#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "center/settings.hpp"
#include "center/solver/solve.hpp"
#include "keypoints/recording.hpp"
#include "report/warning.hpp"

namespace sugatami::center {

/// Where a figure came from: the user, the files or the model, the clip's own movement, or a default.
enum class Basis : std::uint8_t { given, file, estimated, assumed };

struct Figure {
  double value = 0;
  Basis basis = Basis::assumed;
};

/// The user's value, else the one from a file, else the default.
inline Figure first_of(std::optional<double> given, std::optional<double> from_file, double otherwise) {
  if (given) {
    return {*given, Basis::given};
  }
  return from_file ? Figure{*from_file, Basis::file} : Figure{otherwise, Basis::assumed};
}

struct SolverReport {
  Figure fov_degrees{};     ///< Across the image's long side.
  double tilt_degrees = 0;  ///< Positive looks down.
  double roll_degrees = 0;
  Eigen::Vector3d camera_position = Eigen::Vector3d::Zero();  ///< In the track's space, but with y from the floor.
  double torso_length = 0;                                    ///< The dancer's, at the model's scale.
  double hip_width = 0;
  std::size_t mended_swaps = 0;  ///< Input frames in which left and right were exchanged back.
};

struct TriangleReport {
  Figure upright{};  ///< An input frame.
  Figure xy_scale{};
  Figure z_scale{};
};

/// Someone who could be followed.
struct Candidate {
  std::size_t frames_seen = 0;
  std::size_t portrait_frame = 0;  ///< The input frame that shows them best.
  std::vector<float> skeleton{};   ///< In that frame: x and y in pixels and the confidence of each joint.
};

struct WrittenBone {
  std::string name{};
  std::size_t keys = 0;
};

struct Report {
  keypoints::Format format{};
  keypoints::Layout layout{};
  bool has_3d = false;
  std::size_t input_frames = 0;
  Figure frame_rate{};
  double seconds = 0;
  Eigen::Vector2d image_size = Eigen::Vector2d::Zero();  ///< Pixels.
  Basis image_size_basis = Basis::assumed;
  std::vector<Candidate> people{};  ///< The most prominent first.
  std::size_t person = 0;

  Method method{};
  std::optional<SolverReport> solver{};
  std::optional<TriangleReport> triangle{};
  std::vector<UnreliableSpan> unreliable{};  ///< In output frames.

  Figure leg_length{};
  Figure first_frame{};
  std::size_t last_frame = 0;
  double tolerance = 0;
  bool groove = false;
  std::vector<WrittenBone> bones{};
  Warnings warnings{};
};

}  // namespace sugatami::center
