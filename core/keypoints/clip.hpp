// One dancer through time: what every keypoint reader gives, and all that the centre methods know of the input.
#pragma once

#include <Eigen/Core>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace sugatami::keypoints {

/// Left and right are the dancer's own. Each left joint is followed by its right twin.
enum class Joint : std::uint8_t {
  nose,
  neck,  ///< Midway between the shoulders, whatever the layout calls its neck.
  left_ear,
  right_ear,
  left_shoulder,
  right_shoulder,
  left_elbow,
  right_elbow,
  left_wrist,
  right_wrist,
  left_hip,
  right_hip,
  left_knee,
  right_knee,
  left_ankle,
  right_ankle,
  left_heel,
  right_heel,
  left_toe,
  right_toe,
  left_eye,
  right_eye,
  left_thumb,  ///< These three are the body detector's rough points on a hand. Only MediaPipe has them.
  right_thumb,
  left_index,
  right_index,
  left_pinky,
  right_pinky,
};
inline constexpr std::size_t joint_count = std::to_underlying(Joint::right_pinky) + 1;

template <class T>
struct PerJoint : std::array<T, joint_count> {
  using std::array<T, joint_count>::operator[];
  T& operator[](Joint joint) { return (*this)[std::to_underlying(joint)]; }
  const T& operator[](Joint joint) const { return (*this)[std::to_underlying(joint)]; }
};

/// A joint in the image, as the detector gave it: stray points and left/right swaps are still there.
struct ImagePoint {
  Eigen::Vector2f pixel = Eigen::Vector2f::Zero();  ///< x right, y down.
  float confidence = 0;                             ///< In (0, 1] where seen; 1 if the file gives none.

  bool seen() const { return confidence > 0; }
};

/// A joint in a network's 3D pose: about metres from the hip midpoint; x to image right, y up, z away from the camera.
struct PosePoint {
  Eigen::Vector3f position = Eigen::Vector3f::Zero();
  bool known = false;
};

/// How the camera has turned and zoomed since the first frame of its shot, as the background shows it.
struct CameraMotion {
  /// Radians, for a lens of `Clip::camera_fov`. With x right, y up and z ahead, a ray d of this frame is
  /// AngleAxis(pan, y) * AngleAxis(tilt, x) * AngleAxis(roll, z) * d in the first. So a positive pan looks right, and a
  /// positive tilt down.
  float pan = 0;
  float tilt = 0;
  float roll = 0;
  float zoom = 1;  ///< The focal length over the first frame's.
};

/// The wrist, then four points from the root to the tip of each of thumb, index, middle, ring and little finger.
inline constexpr std::size_t hand_point_count = 21;

/// A hand as a hand detector found it.
struct HandSighting {
  std::uint32_t frame = 0;  ///< An index into the clip's frames.
  std::array<ImagePoint, hand_point_count> image{};
  /// About metres from the hand's middle, on the axes of `PosePoint`. Absent for 2D detectors.
  std::optional<std::array<Eigen::Vector3f, hand_point_count>> pose{};
};

struct Frame {
  double seconds = 0;  ///< From the first frame; strictly rising, not always evenly.
  PerJoint<ImagePoint> image{};
  PerJoint<PosePoint> pose{};
  std::optional<CameraMotion> camera{};  ///< Absent where no background was tracked.
};

/// Which network made the 3D pose. Each has faults of its own.
enum class PoseSource : std::uint8_t { none, lifted /* pos.txt */, mediapipe };

struct TimeSpan {
  double from = 0;  ///< Seconds.
  double to = 0;
};

/// Every number in a clip is finite. A frame in which the dancer was not found is present, with nothing seen, unless
/// the file has timestamps and skips it.
struct Clip {
  std::vector<Frame> frames{};
  std::optional<Eigen::Vector2f> image_size{};  ///< Pixels; absent where neither the files nor the user gave it.
  PoseSource pose_source = PoseSource::none;
  std::vector<double> cuts{};            ///< The times of the first frames of new shots, where a film showed them.
  std::vector<TimeSpan> camera_moves{};  ///< Pans and zooms, where a film showed them.
  double camera_fov = 0;                 ///< Degrees across the long side that `Frame::camera` assumes, at a zoom of 1.
  std::array<std::vector<HandSighting>, 2> hands{};  ///< Left and right, in frame order.
};

}  // namespace sugatami::keypoints
