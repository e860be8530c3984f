// Which way the dancer faces, from image points alone.
#pragma once

#include <vector>

#include "center/solver/scene.hpp"

namespace sugatami::center {

/// A heading for each moment, as seen along the ray to the dancer: 0 faces the camera.
///
/// The spans of the shoulders and hips give its cosine. Its sine, which they leave open, comes from what sticks out
/// in front: the nose, hands, bent knees and toes. Where those say little, the dancer is taken to turn as little as
/// possible.
std::vector<float> find_facing(const Scene& scene);

}  // namespace sugatami::center
