// The first step in following people: unbroken runs of frames in which there is little doubt who is who.
#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "keypoints/clip.hpp"
#include "keypoints/recording.hpp"

namespace sugatami::keypoints {

/// Someone in one frame.
struct Figure {
  PerJoint<ImagePoint> image{};
  std::optional<PerJoint<PosePoint>> pose{};
};

/// Where someone is, how large, and where they are heading.
struct Presence {
  PerJoint<ImagePoint> joints{};
  float size = 0;                                      ///< See `body_size`.
  Eigen::Vector2f velocity = Eigen::Vector2f::Zero();  ///< A frame.
  std::uint32_t frame = 0;
};

/// How unlike `later` is to what `earlier` would have become: about the distance between their joints, in torsos, with
/// more for a change of size.
float mismatch(const Presence& earlier, const Presence& later);

struct Tracklet {
  Person person{};
  Presence first{};
  Presence last{};
  float prominence = 0;    ///< The sum, over its frames, of size times confidence.
  float best_showing = 0;  ///< That of the portrait.
};

class Tracker {
 public:
  explicit Tracker(bool is_one_person) : is_one_person_(is_one_person) {}

  /// Frames must come in order.
  void add_frame(std::uint32_t frame, std::span<const Figure> figures);
  /// In the order of their first frames.
  std::vector<Tracklet> finish() { return std::move(tracklets_); }

 private:
  bool is_one_person_;
  std::vector<Tracklet> tracklets_;
  std::vector<std::size_t> open_;  ///< The tracklets that may still go on.
  std::vector<Presence> present_;
};

}  // namespace sugatami::keypoints
