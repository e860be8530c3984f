// Moves on the spot: bows, crouches, jumps, floor work and spins. The dancer starts at the origin, facing -z.
#pragma once

#include <span>

#include "simulation/motion.hpp"
#include "simulation/posture.hpp"

namespace sugatami::simulation {

/// Each posture is a change to standing, by an amount in legs or radians. The feet stay where they are.
Posture bowing(float angle, Posture standing = {});
Posture crouching(float depth, Posture standing = {});
Posture sitting(float seat_height, Posture standing = {});
Posture lying(Posture standing = {});

struct Key {
  Posture posture{};
  float seconds = 1;  ///< From the key before.
  float jump = 0;     ///< Legs that the body flies up on the way. Gravity then sets the time.
};

/// Eases from key to key.
Motion perform(std::span<const Key> keys, const skeleton::Proportions& proportions = {});

/// From `start` seconds on, turns the whole body about an axis through the hips, over `seconds`.
struct Turn {
  Eigen::Vector3f axis = Eigen::Vector3f::UnitY();
  float angle = 0;
  float start = 0;
  float seconds = 1;
};

/// The body's lowest point keeps its height, so a quarter turn about x lies down, and a half turn is a handstand.
Motion turned(Motion motion, const Turn& turn);

Motion random_moves(Random& random, double seconds, const skeleton::Proportions& proportions);

}  // namespace sugatami::simulation
