// Takes a dancer's body from one version of a dance into another: she turns as a whole, and her feet step.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "animation/range.hpp"
#include "animation/reduce.hpp"
#include "mirror/edit/dancer.hpp"

namespace sugatami::mirror {

/// A blend is made up, so it need only be near enough that a planted foot is seen to stay.
inline constexpr animation::Tolerance blend_tolerance{.position = 0.003F, .rotation = 0.001F};

/// From the way that looks best to the one that moves least in any frame.
enum class Manner : std::uint8_t {
  flowing,  ///< Both versions play on, and the weight eases over. The feet step in turn.
  direct,   ///< Straight from the first pose to the last, at an even pace.
  hopping,  ///< The same, with both feet taking the whole time.
};

/// One joint's transform in each pose.
std::vector<skeleton::Transform> path_of(const std::vector<model::Figure::Pose>& poses, std::size_t joint);

/// What a track plays at each frame of a range.
std::vector<skeleton::Transform> play(const vmd::RecordTrack& track, animation::Range range);

/// To within `blend_tolerance`.
bool coincide(std::span<const skeleton::Transform> one, std::span<const skeleton::Transform> other);

/// From 0 to 1, for each frame of a range.
std::vector<float> weights_over(animation::Range range);

/// A pose for each frame of `range`: `from`'s at the first, and `to`'s at the last. In between, the IK switches that
/// are in force are `switched`'s.
std::vector<model::Figure::Pose> blend(const Dancer& from, const Dancer& to, const Dancer& switched,
                                       animation::Range range, Manner manner);

}  // namespace sugatami::mirror
