// What a format reader gives: a file's points in its own order and units, with no one yet told from anyone else.
#pragma once

#include <Eigen/Core>
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "keypoints/recording.hpp"
#include "report/error.hpp"

namespace sugatami::keypoints {

/// A missing point may be spelled in any of the ways that files do: NaN, `0 0`, `-1 -1` or no confidence.
struct Point {
  float x = 0;
  float y = 0;
  float z = 0;
  float confidence = 1;
};
using Points = std::vector<Point>;

inline constexpr Point missing_point{.confidence = 0};

/// Every layout has its body within this many points. Hands and a face may follow.
inline constexpr std::size_t body_points = 33;

/// Whether this many numbers are the x and y of 17, 18 or 25 points.
constexpr bool is_list_of_pairs(std::size_t count) { return count == 34 || count == 36 || count == 50; }

/// The left hand's, then the right's.
inline constexpr std::size_t both_hands_points = 2 * hand_point_count;

/// Whether a layout of this many points ends with both hands, as Halpe's, WholeBody's, DWPose's and Holistic's do.
constexpr bool ends_with_hands(std::size_t count) {
  return std::ranges::any_of(std::array{68U, 75U, 133U, 134U, 136U, 137U, 543U},
                             [=](std::size_t n) { return n == count; });
}

struct Skeleton {
  Points image{};
  Points pose{};        ///< Metres, on the axes of `PosePoint` but from any origin. May be empty.
  Points hands{};       ///< `both_hands_points` in the image, or none.
  Points hand_poses{};  ///< The same on the axes of `pose`, or none.
  float id = 0;         ///< Joins the rows of one person in a table. It means nothing across frames.
};

struct RawFrame {
  std::optional<double> time{};
  std::vector<Skeleton> skeletons{};
  std::optional<CameraMotion> camera{};
};

struct Detections {
  Format format{};
  std::map<double, RawFrame> frames{};  ///< By frame number: whole, from anywhere, with gaps.
  std::size_t point_count = 0;          ///< A person, kept or not; 0 until someone is seen.
  std::size_t skeleton_count = 0;
  std::size_t most_in_frame = 0;
  bool is_timed = false;          ///< The file has a place for times, whether or not they could be read.
  bool is_pose_only = false;      ///< pos.txt.
  bool may_be_one_frame = false;  ///< The frames are entries of a bare list, which could as well be people.

  std::optional<Eigen::Vector2f> image_size{};
  std::optional<double> frame_rate{};
  std::optional<std::uint32_t> start_frame{};
  std::vector<double> cuts{};  ///< On the clock of the frames, as are the moves.
  std::vector<TimeSpan> camera_moves{};
  double camera_fov = 0;

  /// The frame with this number, made if it is new.
  RawFrame& frame(double number);
  Skeleton& add(RawFrame& frame, Skeleton skeleton);

  /// Notes how many points a person has. False if others had another count.
  bool agrees_on(std::size_t points);
  /// Both ignore values that no film has.
  void state_image_size(double width, double height);
  void state_frame_rate(double rate);

  /// Cheap enough to ask after every frame, so that an oversized file is refused before it is read.
  Result<void> check_limits() const;
};

inline constexpr std::size_t lowest_frame_rate = 1;
inline constexpr std::size_t highest_frame_rate = 1000;

inline bool is_frame_rate(double rate) { return rate >= lowest_frame_rate && rate <= highest_frame_rate; }

inline bool is_image_size(double width, double height) {
  const auto is_side = [](double pixels) { return pixels >= 16 && pixels <= 65'536; };
  return is_side(width) && is_side(height);
}

}  // namespace sugatami::keypoints
