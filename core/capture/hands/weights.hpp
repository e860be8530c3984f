// The tuned values of the hands. They were chosen on MediaPipe's hand network, in rendered close shots.
#pragma once

#include <array>

#include "math/series.hpp"

namespace sugatami::capture::hands {

/// How a noisy series with gaps is made steady. Times are in samples.
struct Steadiness {
  float period;   ///< See `math::smooth`.
  float outlier;  ///< Radians from the curve at which a sample counts half.
  float hold;     ///< A value stays for this long beside a gap,
  float fade;     ///< and takes this long to come to rest.
};

struct Weights {
  // A digit
  std::array<float, 3> bone_sigmas{0.25F, 0.25F, 0.4F};  ///< Of a bone's direction, from the root.
  float depth_weight = 0.08F;                            ///< Of a network's depths, against its x and y.
  float curl_gain = 1.2F;              ///< Both a detector and the mean over shapes draw a digit toward half bent.
  float presence_power = 8;            ///< A network's score is for the whole hand, and is high even for a blur.
  float joint_coupling_sigma = 0.35F;  ///< Between the bends of the first two joints, in shares of their ranges.
  float spread_sigma = 0.4F;           ///< In shares of its range.

  // A hand and its reflection in depth
  float misfit_weight = 0.2F;             ///< Below 1, since the digits' errors go together.
  float reflection_cost = 6;              ///< Of disbelieving a network's depths.
  float body_sigma = 35 * math::degree;   ///< Of the body's own estimate of a wrist.
  float step_sigma = 25 * math::degree;   ///< Of a wrist's turn from one sample to the next.
  float doubtful_misfit = 30;             ///< At which a sighting counts half.
  float most_excess = 45 * math::degree;  ///< Past a wrist's limits, for a sighting to be used.
  float body_share = 0.2F;                ///< Of a wrist that the hand detector sees too.

  Steadiness fingers{.period = 14, .outlier = 12 * math::degree, .hold = 30, .fade = 20};
  Steadiness wrist{.period = 5.5F, .outlier = 30 * math::degree, .hold = 0, .fade = 10};
};

inline constexpr Weights weights;

}  // namespace sugatami::capture::hands
