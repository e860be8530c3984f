// Fits an articulated human, a floor and a camera to the keypoints of a whole clip.
#pragma once

#include <functional>
#include <optional>

#include "capture/fit/weights.hpp"
#include "capture/performance.hpp"
#include "keypoints/clip.hpp"
#include "report/error.hpp"

namespace sugatami::capture {

struct Settings {
  std::optional<double> fov_degrees{};        ///< Across the image's long side; estimated if absent.
  std::function<void(double)> on_progress{};  ///< Called now and then with the share that is done, from 0 to 1.
  Weights weights{};
};

/// Refuses with `no_person` if a torso is seen in fewer than two frames, with `not_a_body` if the points cannot be a
/// person, and with `clip_too_long` past `keypoints::max_minutes`.
Result<Performance> capture(const keypoints::Clip& clip, const Settings& settings = {});

}  // namespace sugatami::capture
