#include "training/repertoire.hpp"

#include <algorithm>
#include <cmath>

#include "capture/performance.hpp"
#include "math/series.hpp"
#include "simulation/gait.hpp"
#include "simulation/moves.hpp"
#include "training/variation.hpp"

namespace sugatami::training {
namespace {

using Eigen::Quaternionf;
using Eigen::Vector3f;
using math::pi;
using simulation::Motion;
using simulation::Random;
using skeleton::HumanPose;
using enum skeleton::Human;

Motion excerpt(std::span<const Motion> takes, Random& random, std::size_t frames) {
  const Motion& take = takes[random.below(takes.size())];
  const float rate = random.chance(0.15F) ? random.in_ratio(0.15F, 0.8F) : random.in_ratio(0.75F, 1.25F);
  const bool mirror = random.chance(0.5F);
  const float room = std::max(static_cast<float>(take.size()) - rate * static_cast<float>(frames), 1.F);
  const float start = random.between(0, room);
  Motion motion;
  for (std::size_t i = 0; i < frames; ++i) {
    const HumanPose pose = simulation::pose_at(take, start + rate * static_cast<float>(i));
    motion.push_back(mirror ? simulation::mirrored(pose) : pose);
  }
  if (random.chance(0.1F)) {
    std::ranges::reverse(motion);
  }
  return motion;
}

/// Floor work is rare in the takes, so it is sought out.
Motion low_excerpt(std::span<const Motion> takes, Random& random, std::size_t frames) {
  constexpr float low_hips = 0.5F;
  constexpr int tries = 200;
  for (int i = 0; i < tries; ++i) {
    const std::span take = takes.subspan(random.below(takes.size()), 1);
    const std::size_t first = random.below(take[0].size() - std::min(frames, take[0].size() - 1));
    const std::size_t end = std::min(first + frames, take[0].size());
    if (take[0][(first + end) / 2][pelvis].position.y() < low_hips) {
      return excerpt(std::array{Motion(&take[0][first], &take[0][end - 1])}, random, frames);
    }
  }
  return excerpt(takes, random, frames);
}

/// Arms that go from one arbitrary shape to the next, as in dances that no take shows.
Motion gestures(Random& random, double seconds, const skeleton::Proportions& proportions) {
  const auto random_arm = [&]() -> Eigen::Vector4f {
    const bool ahead = random.chance(0.45F);
    const float out = ahead ? random.between(-0.4F, 0.8F) : random.in_ratio(0.15F, 2.8F);
    const float forward = ahead ? random.in_ratio(0.5F, 2.7F) : random.between(-0.4F, 1) * std::max(1 - out / 2, 0.F);
    const float twist = std::clamp(0.45F * out - 0.5F + random.normal(0.55F), -1.6F, 1.6F);
    return {out, forward, twist, random.chance(0.3F) ? random.between(0.05F, 0.4F) : random.between(0.4F, 2.5F)};
  };
  const float symmetry = random.between(0, 0.8F);
  std::vector<simulation::Key> keys(1);
  for (float time = 0; time < 2 * seconds;) {
    simulation::Posture next = keys.back().posture;
    next.arms[0] = random.chance(0.8F) ? random_arm() : next.arms[0];
    if (random.chance(symmetry)) {
      next.arms[1] = next.arms[0];
    } else if (random.chance(0.7F)) {
      next.arms[1] = random_arm();
    }
    next.head = random.normal3(0.2F);
    keys.push_back({blend(keys.back().posture, next, random.chance(0.3F) ? 0.2F : 1), random.in_ratio(0.25F, 1)});
    time += keys.back().seconds;
  }
  const Motion motion = perform(keys, proportions);
  return {motion.end() - static_cast<std::ptrdiff_t>(capture::frame_at(seconds)), motion.end()};
}

void face_camera(Motion& motion, Random& random) {
  Vector3f across = Vector3f::Zero();
  for (const HumanPose& pose : motion) {
    across += pose[chest].rotation * Vector3f::UnitX();
  }
  const float heading = random.chance(0.65F) ? random.normal(0.4F) : random.between(-pi, pi);
  const Quaternionf turn = simulation::rotation_of({0, heading + std::atan2(across.z(), across.x()), 0});
  for (HumanPose& pose : motion) {
    pose = simulation::moved(pose, turn, Vector3f::Zero());
  }
}

}  // namespace

Motion random_motion(std::span<const Motion> takes, Random& random, std::size_t frames) {
  const double seconds = static_cast<double>(frames) / capture::frames_per_second;
  const skeleton::Proportions proportions = simulation::random_proportions(random);
  const float kind = random.between(0, 1);
  Motion motion;
  if (kind < 0.1F) {
    motion = walk(simulation::random_gait(random, seconds), proportions);
  } else {
    motion = kind < 0.22F ? random_moves(random, seconds, proportions)
                          : (kind < 0.29F ? low_excerpt : excerpt)(takes, random, frames);
    face_camera(motion, random);
  }
  if (random.chance(0.35F)) {
    borrow_arms(motion, random.chance(0.4F) ? gestures(random, seconds, proportions) : excerpt(takes, random, frames));
  }
  rebuild(motion, proportions);
  loosen(motion, random);
  if (kind >= 0.1F && random.chance(0.07F)) {
    const auto turns = static_cast<float>(1 + random.below(6));
    const float duration = turns / random.between(0.5F, 2.5F);
    motion = simulation::turned(std::move(motion), {.angle = (random.chance(0.5F) ? 2.F : -2.F) * pi * turns,
                                                    .start = random.between(-duration / 2, 3),
                                                    .seconds = duration});
  }
  return motion;
}

}  // namespace sugatami::training
