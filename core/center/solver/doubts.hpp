// Collects the spans of the track that should not be trusted.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "center/solver/scene.hpp"
#include "center/solver/solve.hpp"

namespace sugatami::center {

class Doubts {
 public:
  /// The dancer counts as lost in every frame until a shot shows otherwise.
  explicit Doubts(std::size_t frame_count);

  /// The shot's first moment is at `first_frame`, and it has `frame_count` frames.
  void add_shot(const Scene& scene, std::size_t first_frame, std::size_t frame_count);

  /// Seconds count from the first frame; what lies outside the track is left out.
  void add(Doubt doubt, double from_seconds, double to_seconds);

  /// Whether the fit failed for half of the time that the dancer was seen, or never saw one.
  bool mostly_unexplained() const { return 2 * unexplained_ >= seen_; }

  /// In order of their first frames. Brief doubts are left out, and brief breaks in a doubt are closed.
  std::vector<UnreliableSpan> spans() const;

 private:
  std::vector<bool>& frames_with(Doubt doubt) { return flags_[std::to_underlying(doubt)]; }

  std::array<std::vector<bool>, std::to_underlying(Doubt::camera_moved) + 1> flags_;
  std::size_t seen_ = 0;
  std::size_t unexplained_ = 0;
};

}  // namespace sugatami::center
