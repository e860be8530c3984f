// What cameras, bodies and 3D poses are usually like.
#pragma once

#include "center/solver/scene.hpp"

namespace sugatami::center {

/// The camera's roll and the pose's scale vary too much to be guessed blind, so their means are read from the scene.
Prior prior_for(const Scene& scene, const LensFacts& lens);

}  // namespace sugatami::center
