#include "training/repertoire.hpp"

#include <algorithm>
#include <cmath>

#include "capture/performance.hpp"
#include "math/series.hpp"
#include "simulation/gait.hpp"
#include "simulation/moves.hpp"

namespace sugatami::training {
namespace {

using Eigen::Quaternionf;
using Eigen::Vector3f;
using math::pi;
using simulation::Motion;
using simulation::Random;
using skeleton::Human;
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

/// Gives the arms, and the head's turn, of another motion.
void borrow_arms(Motion& motion, const Motion& other) {
  for (std::size_t i = 0; i < motion.size(); ++i) {
    HumanPose& pose = motion[i];
    const Quaternionf turn = pose[chest].rotation * other[i][chest].rotation.inverse();
    const auto take_over = [&](Human first, std::initializer_list<Human> joints) {
      const Vector3f root = pose[first].position;
      for (const Human joint : joints) {
        pose[joint] = {turn * other[i][joint].rotation,
                       root + turn * (other[i][joint].position - other[i][first].position)};
      }
    };
    take_over(head, {head, face});
    take_over(left_collar, {left_collar, left_shoulder, left_elbow, left_wrist});
    take_over(right_collar, {right_collar, right_shoulder, right_elbow, right_wrist});
  }
}

/// Gives new proportions above the knees, so that the feet keep their steps.
void rebuild(Motion& motion, const skeleton::Proportions& to) {
  const skeleton::Proportions from = simulation::proportions_of(motion[motion.size() / 2]);
  for (HumanPose& pose : motion) {
    const HumanPose old = pose;
    const auto stretch = [&](Human joint, Human parent, float ratio) {
      pose[joint].position = pose[parent].position + ratio * (old[joint].position - old[parent].position);
    };
    stretch(chest, pelvis, to.trunk / from.trunk);
    stretch(head, pelvis, to.trunk / from.trunk);
    stretch(face, head, 1);
    for (std::size_t side = 0; side < 2; ++side) {
      const auto own = [&](Human left) { return on_side(left, side); };
      stretch(own(left_collar), head, to.shoulder_width / from.shoulder_width);
      stretch(own(left_shoulder), own(left_collar), to.shoulder_width / from.shoulder_width);
      stretch(own(left_elbow), own(left_shoulder), to.upper_arm / from.upper_arm);
      stretch(own(left_wrist), own(left_elbow), to.forearm / from.forearm);
      stretch(own(left_hip), pelvis, to.hip_width / from.hip_width);
      auto& [rotation, position] = pose[own(left_hip)];
      rotation = simulation::frame_along(1, position - pose[own(left_knee)].position, 0, rotation * Vector3f::UnitX());
    }
  }
}

/// Hands, heads and feet move too little in the takes, so they wander a little further.
void loosen(Motion& motion, Random& random, Human joint, const Vector3f& radians,
            std::initializer_list<Human> carried) {
  const float spread = random.between(0, 1.5F);
  const std::size_t period = 8 + random.below(50);
  Vector3f from = random.normal3(spread);
  Vector3f to = from;
  for (std::size_t i = 0; i < motion.size(); ++i) {
    if (i % period == 0) {
      from = std::exchange(to, random.normal3(spread));
    }
    const float share = math::ease(static_cast<float>(i % period) / static_cast<float>(period));
    auto& [rotation, position] = motion[i][joint];
    const Quaternionf turned = rotation * simulation::rotation_of((from + share * (to - from)).cwiseProduct(radians));
    for (const Human child : carried) {
      motion[i][child] = {turned, position + turned * (rotation.inverse() * (motion[i][child].position - position))};
    }
    rotation = turned;
  }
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
                          : (kind < 0.27F ? low_excerpt : excerpt)(takes, random, frames);
    face_camera(motion, random);
  }
  if (random.chance(0.25F)) {
    borrow_arms(motion, excerpt(takes, random, frames));
  }
  rebuild(motion, proportions);
  loosen(motion, random, head, {0.15F, 0.2F, 0.08F}, {face});
  loosen(motion, random, left_wrist, {0.5F, 0.15F, 0.3F}, {});
  loosen(motion, random, right_wrist, {0.5F, 0.15F, 0.3F}, {});
  if (kind >= 0.1F && random.chance(0.07F)) {
    const float turns = static_cast<float>(1 + random.below(6));
    const float duration = turns / random.between(0.5F, 2.5F);
    motion = simulation::turned(std::move(motion), {.angle = (random.chance(0.5F) ? 2 : -2) * pi * turns,
                                                    .start = random.between(-duration / 2, 3),
                                                    .seconds = duration});
  }
  return motion;
}

}  // namespace sugatami::training
