// The first step in following people: unbroken runs of frames in which there is little doubt who is who.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "keypoints/clip.hpp"
#include "keypoints/people/pairing.hpp"
#include "keypoints/people/presence.hpp"
#include "keypoints/recording.hpp"

namespace sugatami::keypoints {

/// Someone in one frame.
struct Figure {
  PerJoint<ImagePoint> image{};
  std::optional<PerJoint<PosePoint>> pose{};
  std::array<std::optional<HandSighting>, 2> hands{};
};

struct Tracklet {
  Presence first;
  Presence last;
  Person person{};
  float prominence = 0;  ///< The sum, over its frames, of size times confidence.
  float portrait_confidence = 0;
};

class Tracker {
 public:
  /// If the file is known to be of one person, every figure goes to one tracklet.
  explicit Tracker(bool is_one_person) : is_one_person_(is_one_person) {}

  /// Frames must come in order.
  void add_frame(std::uint32_t frame, std::span<const Figure> figures);
  /// In the order of their first frames.
  std::vector<Tracklet> finish() { return std::move(tracklets_); }

 private:
  void offer_to_open_tracklets(std::size_t figure);

  bool is_one_person_;
  std::vector<Tracklet> tracklets_;
  std::vector<std::size_t> open_;  ///< The tracklets that may still go on.
  std::vector<Presence> present_;
  Pairing pairing_;
};

}  // namespace sugatami::keypoints
