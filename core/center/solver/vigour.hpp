// How hard the dancer is moving. The image shows that well, and it tells what to expect in depth, which it shows badly:
// someone who stands still from side to side is not shaking back and forth either.
#pragma once

#include "center/solver/scene.hpp"

namespace sugatami::center {

/// Sets each moment's `vigour` from the image points around it and its apparent size.
void measure_vigour(Scene& scene);

}  // namespace sugatami::center
