#include "simulation/moves.hpp"

#include <algorithm>
#include <cmath>

#include "capture/performance.hpp"
#include "math/series.hpp"

namespace sugatami::simulation {
namespace {

using Eigen::Vector3f;
using math::pi;
using enum skeleton::Human;

constexpr float frame_seconds = 1 / capture::frames_per_second;
constexpr float flesh = 0.1F;  // legs from a joint to the skin

float lowest_skin(const skeleton::HumanPose& pose) {
  float lowest = pose[left_toe].position.y();
  for (std::size_t j = 0; j < pose.size(); ++j) {
    lowest = std::min(lowest, pose[j].position.y() - (j < std::to_underlying(left_heel) ? flesh : 0));
  }
  return lowest;
}

Posture on_one_leg(Random& random, Posture posture) {
  const std::size_t side = random.below(2);
  const float out = side == 0 ? 1 : -1;
  const Vector3f reach(out * random.between(0, 0.7F), random.between(0.1F, 0.9F), random.between(-0.8F, 0.8F));
  posture.ankles[side] += reach;
  posture.feet[side].x() = random.between(0, 0.8F) + reach.z();
  posture.hips.x() = posture.ankles[1 - side].x() + 0.03F * out;
  posture.pelvis += Angles(std::max(reach.z(), 0.F) * reach.y() * 2, 0, 0.6F * reach.x());
  return posture;
}

/// Kneeling up, sitting on the heels, on all fours or in a plank.
Posture on_knees(Random& random, Posture posture) {
  const float ahead = random.between(0.1F, 0.97F);
  const float lean = ahead < 0.55F && random.chance(0.5F) ? random.between(0, 0.4F) : random.between(1.1F, 1.6F);
  const float height = 0.07F + std::sqrt(0.25F - math::square(ahead - 0.5F));
  posture.hips = {0, height, -ahead};
  posture.pelvis.x() = lean;
  for (std::size_t side = 0; side < 2; ++side) {
    posture.feet[side] = {2.2F, 0, 0};
    posture.arms[side] = {0.2F, lean, 0, lean > 1 ? 3 * (0.62F - height) : 0.3F};
  }
  return posture;
}

Posture on_floor(Random& random, const Posture& standing) {
  Posture posture = sitting(flesh, standing);
  posture.hips.z() = random.between(0.3F, 0.97F);
  posture.pelvis.x() = random.between(-0.9F, 0.1F);
  const float splay = random.chance(0.5F) ? 0 : random.between(0, 1.2F);
  posture.feet = {Angles(-random.between(0, 1), -splay, 0), Angles(-random.between(0, 1), splay, 0)};
  posture.arms.fill({random.between(0.15F, 0.8F), random.between(-0.8F, 0.8F), 0, random.between(0.1F, 0.8F)});
  return posture;
}

Posture random_posture(Random& random, const Posture& standing) {
  Posture posture = standing;
  switch (random.below(16)) {
    case 0:
    case 1:
      posture = bowing(random.between(0.3F, 1.6F), standing);
      break;
    case 2:
    case 3:
    case 4:
      posture = crouching(random.between(0.1F, 0.65F), standing);
      posture.pelvis.x() *= random.between(0.3F, 1.4F);
      break;
    case 5:
      posture = sitting(random.between(0.45F, 0.75F), standing);
      break;
    case 6:
      posture = lying(standing);
      break;
    case 9:
    case 10:
    case 12:
      posture = on_floor(random, standing);
      break;
    case 11:
      posture = on_knees(random, standing);
      break;
    case 7:
    case 8:
      posture = on_one_leg(random, standing);
      break;
    default:
      posture.hips += Vector3f(random.normal(0.05F), -random.in_ratio(0.001F, 0.05F), random.normal(0.02F));
  }
  posture.pelvis += random.normal3(0.04F);
  posture.chest += random.normal3(0.1F);
  posture.head += random.normal3(0.15F);
  const bool together = random.chance(0.5F);
  for (std::size_t side = 0; side < 2; ++side) {
    if (side == 1 && together) {
      posture.arms[1] = posture.arms[0];
    } else if (random.chance(0.5F)) {
      posture.arms[side] = {random.in_ratio(0.1F, 2.8F), random.between(-0.3F, 1.8F), random.normal(0.5F),
                            random.in_ratio(0.1F, 2.2F)};
      posture.arms[side][1] *= std::max(1 - posture.arms[side][0] / 2, 0.F);
    }
  }
  return posture;
}

}  // namespace

Posture bowing(float angle, Posture standing) {
  const float back = 0.15F * std::sin(angle);
  standing.hips += Vector3f(0, -back * back / 2, back);
  standing.pelvis.x() += 0.7F * angle;
  standing.chest.x() += 0.4F * angle;
  for (Eigen::Vector4f& arm : standing.arms) {
    arm[1] += 0.4F * angle;
  }
  return standing;
}

Posture crouching(float depth, Posture standing) {
  standing.hips += Vector3f(0, -depth, 0.4F * std::min(depth, 0.45F));
  standing.pelvis.x() += 1.1F * std::min(depth, 0.5F);
  standing.chest.x() += 0.3F * depth;
  return standing;
}

Posture sitting(float seat_height, Posture standing) {
  standing.hips = {0, seat_height, seat_height > 0.4F ? 0.5F : 0.8F};
  standing.pelvis.x() -= 0.2F;
  standing.chest.x() += 0.3F;
  return standing;
}

Posture lying(Posture standing) {
  standing.hips = {0, flesh, 0.97F};
  standing.pelvis.x() = -pi / 2;
  standing.feet[0].x() = standing.feet[1].x() = -1;
  return standing;
}

Motion perform(std::span<const Key> keys, const skeleton::Proportions& proportions) {
  Motion motion{pose_of(keys.front().posture, proportions)};
  for (std::size_t k = 1; k < keys.size(); ++k) {
    const auto& [posture, seconds, jump] = keys[k];
    const auto frames = capture::frame_at(jump > 0 ? std::sqrt(8 * jump / gravity) : seconds);
    for (std::size_t i = 1; i <= frames; ++i) {
      const float share = static_cast<float>(i) / static_cast<float>(frames);
      // A push from the floor ends at full speed, and a landing starts at it.
      const bool pushes = k + 1 < keys.size() && keys[k + 1].jump > 0;
      const float landed = keys[k - 1].jump > 0 ? 1 - math::square(1 - share) : math::ease(share);
      const Posture between = blend(keys[k - 1].posture, posture, pushes ? share * share : landed);
      motion.push_back(moved(pose_of(between, proportions), Eigen::Quaternionf::Identity(), Vector3f::Zero(),
                             {0, 4 * jump * share * (1 - share), 0}));
    }
  }
  return motion;
}

Motion turned(Motion motion, const Turn& turn) {
  for (std::size_t i = 0; i < motion.size(); ++i) {
    const float share = math::ease((static_cast<float>(i) * frame_seconds - turn.start) / turn.seconds);
    const Eigen::Quaternionf rotation(Eigen::AngleAxisf(share * turn.angle, turn.axis));
    const skeleton::HumanPose pose = moved(motion[i], rotation, motion[i][pelvis].position);
    motion[i] = moved(pose, Eigen::Quaternionf::Identity(), Vector3f::Zero(),
                      {0, lowest_skin(motion[i]) - lowest_skin(pose), 0});
  }
  return motion;
}

Motion random_moves(Random& random, double seconds, const skeleton::Proportions& proportions) {
  Posture standing;
  const float width = random.in_ratio(0.06F, 0.3F);
  const float splay = random.between(0, 0.5F);
  standing.ankles = {{{width, skeleton::ankle_height, random.normal(0.05F)}, {-width, skeleton::ankle_height, 0}}};
  standing.feet = {Angles(0, -splay, 0), Angles(0, splay, 0)};
  standing.hips = {0, skeleton::ankle_height + std::sqrt(0.995F - math::square(width - 0.11F)), -0.03F};
  const bool tumbles = random.chance(0.2F);
  const bool on_hands = tumbles && random.chance(0.5F);
  if (on_hands) {
    standing.arms.fill({2.9F, 0, 0, 0.15F});
  }
  std::vector<Key> keys{{tumbles || random.chance(0.35F) ? standing : random_posture(random, standing)}};
  for (float time = 0; time < 2 * seconds;) {
    if (!tumbles && random.chance(0.12F)) {
      const Posture low = crouching(random.between(0.15F, 0.35F), standing);
      keys.insert(keys.end(), {{low, 0.7F}, {standing, 0.2F}, {standing, 0, random.between(0.08F, 0.6F)}, {low, 0.2F}});
    }
    const Posture next = random_posture(random, standing);
    keys.push_back(
        {tumbles ? blend(standing, next, 0.15F) : next, 0.4F + (next.hips - keys.back().posture.hips).norm()});
    keys.back().seconds *= random.in_ratio(0.8F, 2.5F);
    keys.push_back({blend(keys.back().posture, standing, random.between(0, 0.04F)), random.in_ratio(0.1F, 4)});
    time += keys.back().seconds;
  }
  Motion motion = perform(keys, proportions);
  motion.resize(capture::frame_at(seconds));
  if (!tumbles) {
    return motion;
  }
  const Vector3f axis = rotation_of({0, random.between(-pi, pi), 0}) * Vector3f::UnitX();
  const float angle = on_hands ? pi * static_cast<float>(1 + random.below(2)) : pi / 2;
  const float duration = random.between(0.5F, 1.2F) * std::sqrt(angle);
  const float start = random.between(-duration, static_cast<float>(seconds) / 2);
  motion = turned(std::move(motion), {axis, angle, start, duration});
  return turned(std::move(motion), {axis, -angle, start + duration + random.between(0.5F, 5), duration});
}

}  // namespace sugatami::simulation
