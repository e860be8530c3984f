#include "retarget/footwork.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "math/series.hpp"
#include "retarget/easing.hpp"
#include "retarget/foot.hpp"
#include "retarget/heading.hpp"
#include "skeleton/rotation.hpp"

namespace sugatami::retarget {
namespace {

using Eigen::Vector3f;
using skeleton::Transform;
using enum Standard;

constexpr float most_rise = 0.04F;     // legs that the hips move to keep a knee's bend
constexpr float most_drop = 0.15F;     // legs that they sink for a planted foot that is out of reach
constexpr float least_upright = 0.5F;  // the cosine of a leg's slant beyond which the hips' height helps it little
constexpr float straight_bend = 0.3F;  // radians within which a knee counts as straight

struct Leg {
  std::vector<Vector3f> hip{};      ///< The joint.
  std::vector<Vector3f> reach{};    ///< From there to the ankle, with the dancer's angles.
  std::vector<float> bend{};        ///< Radians.
  std::vector<Vector3f> support{};  ///< Up, by 1 while the foot is planted and less about then.
  float longest = 0;
};

Leg copy_leg(const Dancer& dancer, const Rig& rig, const Footwork& footwork, std::size_t side) {
  const skeleton::Limb limb = leg_of(rig, side);
  Leg leg{.longest = limb.end({}).norm()};  // MMD's IK straightens no knee past its rest
  std::vector<std::optional<Vector3f>> planted(dancer.samples());
  for (std::size_t i = 0; i < dancer.samples(); ++i) {
    const Vector3f thigh = dancer.direction(on_side(Human::left_hip, side), on_side(Human::left_knee, side), i);
    const Vector3f shin = dancer.direction(on_side(Human::left_knee, side), on_side(Human::left_ankle, side), i);
    const Vector3f socket = rig.rest(on_side(left_leg, side)) - rig.middle(left_leg);
    leg.hip.emplace_back(footwork.hips[i] + dancer.rotation(Human::pelvis, i) * socket);
    leg.reach.emplace_back(limb.upper.norm() * thigh + limb.lower.norm() * shin);
    leg.bend.push_back(skeleton::angle_between(thigh, shin));
    if (footwork.contacts[side][i].any()) {
      planted[i] = Vector3f::UnitY();
    }
  }
  leg.support = faded(planted);
  return leg;
}

/// How far the hips rise so that the knees bend as they did before the feet were planted. The straighter a knee is,
/// the more a change of length shows in it.
float rise_at(const std::array<Leg, 2>& legs, const Footwork& footwork, std::size_t i, float leg_length) {
  float sum = 0;
  float weights = 0;
  float support = 0;
  float ceiling = most_rise * leg_length;
  for (std::size_t side = 0; side < legs.size(); ++side) {
    const Leg& leg = legs[side];
    const Vector3f reach = footwork.feet[side][i].position - leg.hip[i];
    const float upright = std::max(-reach.normalized().y(), least_upright);
    const float wanted = (std::min(leg.reach[i].norm(), leg.longest) - reach.norm()) / upright;
    const float weight = leg.support[i].y() / (math::square(leg.bend[i]) + math::square(straight_bend));
    sum += weight * std::clamp(wanted, -most_rise * leg_length, most_rise * leg_length);
    weights += weight;
    support = std::max(support, leg.support[i].y());
    const float highest = std::max((leg.longest - reach.norm()) / upright, -most_drop * leg_length);
    ceiling = std::min(ceiling, std::lerp(most_rise * leg_length, highest, leg.support[i].y()));
  }
  return std::min(weights > 0 ? support * sum / weights : 0, ceiling);
}

}  // namespace

skeleton::Limb leg_of(const Rig& rig, std::size_t side) {
  const Standard knee = on_side(left_knee, side);
  return {rig.span(on_side(left_leg, side), knee), rig.span(knee, on_side(left_ankle, side)), -Vector3f::UnitX()};
}

Footwork footwork_of(const Dancer& dancer, const Rig& rig) {
  Footwork footwork;
  std::vector<Eigen::Quaternionf> pelvis;
  for (std::size_t i = 0; i < dancer.samples(); ++i) {
    footwork.hips.push_back(rig.from_stage(dancer.position(Human::pelvis, i)));
    pelvis.push_back(dancer.rotation(Human::pelvis, i));
  }
  footwork.headings = headings_of(pelvis);

  std::array<Leg, 2> legs;
  for (std::size_t side = 0; side < legs.size(); ++side) {
    for (const capture::Sample& sample : dancer.performance().samples) {
      footwork.contacts[side].push_back(sample.contacts[side]);
    }
    const Leg& leg = legs[side] = copy_leg(dancer, rig, footwork, side);
    std::vector<Transform> foot(dancer.samples());
    for (std::size_t i = 0; i < foot.size(); ++i) {
      foot[i] = {dancer.rotation(on_side(Human::left_ankle, side), i), leg.hip[i] + leg.reach[i]};
    }
    footwork.feet[side] = plant(std::move(foot), footwork.contacts[side], Sole(rig, side));
  }

  for (std::size_t i = 0; i < dancer.samples(); ++i) {
    const float rise = rise_at(legs, footwork, i, rig.leg_length());
    footwork.hips[i].y() += rise;
    for (std::size_t side = 0; side < legs.size(); ++side) {
      // A foot in the air goes with the hips.
      Transform& foot = footwork.feet[side][i];
      foot.position.y() += (1 - legs[side].support[i].y()) * std::max(rise, Sole(rig, side).depth(foot));
    }
  }
  return footwork;
}

}  // namespace sugatami::retarget
