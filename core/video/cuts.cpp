#include "video/cuts.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sugatami::video {

// Before a plain wall, only the dancer can show a cut. A wall that turns plain is just the lights going down.
bool CutDetector::Still::is_same_shot(const Still& other) const {
  return is_plain != other.is_plain ||
         (is_plain ? are_related(whole, other.whole) : are_related(background, other.background));
}

bool CutDetector::see(double time, const Pyramid& frame, const std::optional<Figure>& dancer) {
  Still still{time, edges_of(frame, std::nullopt), edges_of(frame, dancer)};
  if (is_blank(still.whole)) {
    return false;
  }
  still.is_plain = is_blank(still.background);
  const std::optional<Still>& before = still.is_plain ? previous_ : last_with_background_;
  const bool is_cut = before && !before->is_same_shot(still);
  if (is_cut) {
    note_cut(*before, still);
  }
  if (!still.is_plain) {
    last_with_background_ = still;
  }
  previous_ = std::move(still);
  return is_cut;
}

void CutDetector::note_cut(const Still& before, const Still& after) {
  constexpr double longest_flash = 0.35;  // Seconds. A picture that comes back within this time was only hidden.
  std::erase_if(before_cuts_, [&](const Still& old) { return std::abs(old.time - after.time) > longest_flash; });
  const auto resumed = std::ranges::find_if(before_cuts_, [&](const Still& old) { return old.is_same_shot(after); });
  if (resumed == before_cuts_.end()) {
    cuts_.push_back(std::max(before.time, after.time));
    before_cuts_.push_back(before);
  } else {
    cuts_.erase(cuts_.end() - (before_cuts_.end() - resumed), cuts_.end());
    before_cuts_.erase(resumed, before_cuts_.end());
  }
}

}  // namespace sugatami::video
