// Where the fit starts.
#pragma once

#include "center/solver/scene.hpp"

namespace sugatami::center {

/// Under the scene's constants, puts each body at the depth that its size suggests, with its joints on their rays.
void guess_bodies(Scene& scene);

/// The camera's height if the floor is where the lower foot usually is.
float guess_camera_height(const Scene& scene);

}  // namespace sugatami::center
