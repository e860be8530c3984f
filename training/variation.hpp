// Makes a new motion of a known one, so that the network learns bodies rather than takes.
#pragma once

#include "simulation/motion.hpp"
#include "simulation/random.hpp"

namespace sugatami::training {

/// Gives the arms, and the head's turn, of another motion.
void borrow_arms(simulation::Motion& motion, const simulation::Motion& other);

/// Gives new proportions above the knees, so that the feet keep their steps.
void rebuild(simulation::Motion& motion, const skeleton::Proportions& to);

/// Lets each joint wander a little, but for those that would move a foot from its place.
void loosen(simulation::Motion& motion, simulation::Random& random);

}  // namespace sugatami::training
