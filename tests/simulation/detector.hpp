// What pose detectors get wrong. Each function adds one kind of fault to a clip from `film`.
#pragma once

#include <array>
#include <vector>

#include "capture/network/estimate.hpp"
#include "keypoints/clip.hpp"
#include "simulation/camera.hpp"
#include "simulation/random.hpp"

namespace sugatami::simulation {

/// Marks each keypoint of this dancer a little away from its joint, by `sigma` legs.
void misplace(keypoints::Clip& clip, const Motion& motion, const Camera& camera, Random& random, float sigma);

/// Errors of `sigma` legs that linger, and are greater on joints that move fast or are behind the body.
void add_noise(keypoints::Clip& clip, Random& random, float sigma);

/// Makes the 3D pose a lifting network's: noisy by `sigma` legs, leaning as a whole, and with its trunk tipped.
void distort_pose(keypoints::Clip& clip, Random& random, float sigma, float lean, float tip);

/// Joints are lost in runs, for `share` of the time, and a few land far from their place.
void lose_points(keypoints::Clip& clip, Random& random, float share);

/// Leaves out each joint from `first` to `last`, in every frame.
void leave_out(keypoints::Clip& clip, keypoints::Joint first, keypoints::Joint last);

void drop_pose(keypoints::Clip& clip);

/// For each frame, the parts whose sides were exchanged.
using Swaps = std::vector<std::array<bool, capture::part_count>>;

/// Exchanges left and right in about `runs_a_second` runs, mostly of the legs.
Swaps swap_sides(keypoints::Clip& clip, Random& random, float runs_a_second);

/// Takes the dancer's back for her front in some of her turns, and adds that to `swaps`.
void mistake_backs(keypoints::Clip& clip, const Motion& motion, const Camera& camera, Random& random, Swaps& swaps);

/// A detector of any kind and quality, with all the faults above but swaps.
void detect_roughly(keypoints::Clip& clip, const Motion& motion, const Camera& camera, Random& random);

}  // namespace sugatami::simulation
