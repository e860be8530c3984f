// Collects what of a performance should not be trusted.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "capture/performance.hpp"
#include "keypoints/clip.hpp"

namespace sugatami::capture {

class Reliability {
 public:
  /// The dancer counts as lost in every frame until a shot shows otherwise.
  explicit Reliability(std::size_t frame_count);

  /// Compares the samples of a shot that starts at frame `first` with its frames, in image space.
  void add_shot(std::span<const Sample> samples, const skeleton::Proportions& proportions,
                std::span<const keypoints::Frame> frames, std::size_t first);

  /// Seconds count from the first frame; what lies outside the performance is left out.
  void add(Reason reason, double from_seconds, double to_seconds);

  /// Whether the fit failed for half of the time that the dancer was seen, or never saw one.
  bool mostly_unexplained() const { return 2 * unexplained_ >= seen_; }

  InView in_view() const;

  /// In order of their first frames. Brief spans are left out, and brief breaks in one are closed.
  std::vector<UnreliableSpan> spans() const;

 private:
  std::vector<bool>& frames_with(Reason reason) { return flags_[std::to_underlying(reason)]; }

  std::array<std::vector<bool>, std::to_underlying(Reason::camera_moved) + 1> flags_;
  std::size_t seen_ = 0;
  std::size_t unexplained_ = 0;
  std::size_t with_legs_ = 0;
  keypoints::PerJoint<std::size_t> sightings_{};
};

}  // namespace sugatami::capture
