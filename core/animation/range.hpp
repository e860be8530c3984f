#pragma once

#include <cmath>

namespace sugatami::animation {

/// Frames, both ends included. A blend near the start may reach back before frame 0.
struct Range {
  int first = 0;
  int last = 0;

  int length() const { return last - first; }
  bool contains(int frame) const { return frame >= first && frame <= last; }

  /// From 0 at the first frame to 1 at the last.
  double time_of(int frame) const { return static_cast<double>(frame - first) / length(); }
};

/// Whether a number that a user gave is a count of frames from 0 to `most`.
inline bool is_whole(double number, int most) { return number >= 0 && number <= most && number == std::floor(number); }

}  // namespace sugatami::animation
