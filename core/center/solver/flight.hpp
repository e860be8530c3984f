// When the dancer is off the floor. In the image a jump looks like a step back, and the floor would make it one, so
// jumps are found first, by what no step can imitate: the trunk falls freely while both feet are up.
#pragma once

#include "center/solver/scene.hpp"

namespace sugatami::center {

/// Sets each moment's `airborne` from its image points and its apparent size.
void find_flight(Scene& scene);

}  // namespace sugatami::center
