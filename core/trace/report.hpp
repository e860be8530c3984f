// What was read, estimated, assumed and written for a trace. Lengths are in model units; text is UTF-8.
#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "capture/performance.hpp"
#include "center/triangle.hpp"
#include "keypoints/recording.hpp"
#include "report/figure.hpp"
#include "report/warning.hpp"
#include "trace/settings.hpp"

namespace sugatami::trace {

struct SolverReport {
  Figure fov_degrees{};     ///< Across the image's long side.
  double tilt_degrees = 0;  ///< Positive looks down.
  double roll_degrees = 0;
  Eigen::Vector3d camera_position = Eigen::Vector3d::Zero();  ///< In the track's space, but with y from the floor.
  double torso_length = 0;                                    ///< The dancer's, at the model's scale.
  double hip_width = 0;
  std::size_t mended_swaps = 0;  ///< Input frames in which left and right were exchanged back.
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
  std::optional<center::TriangleReport> triangle{};
  std::vector<capture::UnreliableSpan> unreliable{};  ///< In output frames.
  double unreliable_share = 0;                        ///< Of the frames, from 0 to 1.

  Scope scope{};
  Figure leg_length{};
  Figure first_frame{};
  std::size_t last_frame = 0;
  double tolerance = 0;
  bool groove = false;
  std::vector<WrittenBone> bones{};  ///< Those that were written or changed.
  Warnings warnings{};
};

}  // namespace sugatami::trace
