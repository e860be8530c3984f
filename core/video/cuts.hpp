#pragma once

#include <optional>
#include <vector>

#include "video/edges.hpp"

namespace sugatami::video {

/// Notices cuts in frames that come in order, forwards or backwards.
class CutDetector {
 public:
  /// Says whether the frame is from another shot than the last. `dancer` is where they were last seen.
  bool see(double time, const Pyramid& frame, const std::optional<Figure>& dancer);

  /// The times of the first frames of new shots. The latest are taken back if they prove to be a flash.
  const std::vector<double>& cuts() const { return cuts_; }

 private:
  struct Still {
    double time = 0;
    Edges whole;
    Edges background;
    bool is_plain = false;

    bool is_same_shot(const Still& other) const;
  };

  void note_cut(const Still& before, const Still& after);

  std::vector<double> cuts_;
  std::optional<Still> previous_;
  std::optional<Still> last_with_background_;
  std::vector<Still> before_cuts_;  ///< The frame before each of the latest cuts.
};

}  // namespace sugatami::video
