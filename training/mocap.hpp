#pragma once

#include "simulation/motion.hpp"
#include "training/bvh.hpp"

namespace sugatami::training {

/// The captured motion on the human's joints, in legs above its floor, whatever the file's rest pose. Joints keep
/// their true places, so that the network also meets what the solver's skeleton cannot do.
simulation::Motion motion_of(const Bvh& bvh);

}  // namespace sugatami::training
