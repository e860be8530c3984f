// Cuts in a video, as far as keypoints alone show them.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "keypoints/people/pairing.hpp"
#include "keypoints/people/tracklets.hpp"
#include "keypoints/recording.hpp"

namespace sugatami::keypoints {

/// Where someone who is alone vanishes and someone else, also alone, is there at once, offers to join the two.
void offer_next_shots(std::span<const Tracklet> tracklets, Pairing& pairing);

/// The frames at which the whole body jumps, with only ordinary movement before and after.
std::vector<std::uint32_t> find_cuts(std::span<const Sighting> sightings);

}  // namespace sugatami::keypoints
