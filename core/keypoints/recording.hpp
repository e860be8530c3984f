// All that a set of keypoint files says. Reading is the costly step, so a recording is kept while settings change.
#pragma once

#include <Eigen/Core>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "keypoints/clip.hpp"
#include "report/error.hpp"
#include "report/warning.hpp"

namespace sugatami::keypoints {

enum class Format : std::uint8_t {
  article,  ///< smoothed.txt, with or without pos.txt.
  openpose,
  controlnet,
  alphapose,
  mmpose,
  mediapipe_json,
  mediapipe_csv,
  sugatami,  ///< Saved by the page from a film.
};

/// The order in which a detector lists its points.
enum class Layout : std::uint8_t {
  coco_17,
  coco_18,
  body_25,
  body_25_first_18,  ///< BODY_25 forced into COCO-18's slots by a tool that knew no other layout.
  body_25b,
  halpe_26,
  wholebody_133,
  human36m,
  mpi_15,
  mpii_16,
  jhmdb_15,
  crowdpose_14,
  aic_14,
  lsp_14,
  mediapipe_33,
};

struct Sighting {
  std::uint32_t frame = 0;       ///< From the recording's first frame.
  PerJoint<ImagePoint> image{};  ///< In the file's units: see `Recording::normalised`.
};

/// One person, followed through the recording.
struct Person {
  std::vector<Sighting> sightings{};                 ///< In frame order; never empty.
  std::vector<PerJoint<PosePoint>> poses{};          ///< One a sighting, or none at all.
  std::size_t portrait = 0;                          ///< The sighting that shows them best, for a picture to choose by.
  std::array<std::vector<HandSighting>, 2> hands{};  ///< Left and right, in the units of the sightings.
  std::vector<std::uint32_t> cuts{};  ///< The first frames of new shots, where only their keypoints show them.
};

struct Recording {
  Format format{};
  Layout layout{};
  std::vector<Person> people{};  ///< The most prominent first; never empty.
  std::size_t frame_count = 0;   ///< Frames with no one in them included; at least 2.

  std::vector<double> timestamps{};    ///< Seconds from the first frame, one a frame; empty if the files have none.
  double first_timestamp = 0;          ///< Seconds, on the file's own clock.
  std::optional<double> frame_rate{};  ///< From the timestamps, else as the files state it.
  std::optional<std::uint32_t> start_frame{};  ///< From start_frame.txt.

  std::optional<Eigen::Vector2f> image_size{};  ///< Pixels.
  bool normalised = false;                      ///< Points are fractions of the image's width and height, not pixels.

  PoseSource pose_source = PoseSource::none;
  std::vector<double> cuts{};  ///< Seconds from the first frame, as are the moves.
  std::vector<TimeSpan> camera_moves{};
  std::vector<std::optional<CameraMotion>> cameras{};  ///< One a frame; empty if no background was tracked.
  double camera_fov = 0;                               ///< See `Clip`.
  Warnings warnings{};
};

inline constexpr double default_frame_rate = 30;

/// What the user says. Each setting overrides the files.
struct ClipSettings {
  std::optional<double> frame_rate{};           ///< Frames a second. Timestamps are stretched to match it.
  std::optional<Eigen::Vector2f> image_size{};  ///< Pixels.
  std::size_t person = 0;                       ///< An index into `Recording::people`.
};

/// The rate that `make_clip` uses: the user's, else the files', else the default.
inline double frame_rate_of(const Recording& recording, const ClipSettings& settings) {
  return settings.frame_rate.value_or(recording.frame_rate.value_or(default_frame_rate));
}

/// One person's clip, in pixels and seconds. Normalised points with no image size give `image_size_needed`,
/// and pixels that lie outside a given size give `image_size_too_small`.
Result<Clip> make_clip(const Recording& recording, const ClipSettings& settings = {});

}  // namespace sugatami::keypoints
