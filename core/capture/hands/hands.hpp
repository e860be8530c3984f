// Adds what a hand detector saw to a performance that was fitted to the body alone.
#pragma once

#include "capture/performance.hpp"
#include "keypoints/clip.hpp"

namespace sugatami::capture {

/// Fills `hands` for every sample, and turns each wrist as its palm shows. A shape is held while its hand is lost, and
/// relaxes if that lasts. A clip with no hands changes nothing.
Performance with_hands(Performance performance, const keypoints::Clip& clip);

}  // namespace sugatami::capture
