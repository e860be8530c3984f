#include "retarget/legs.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "retarget/foot.hpp"
#include "skeleton/rotation.hpp"

namespace sugatami::retarget {
namespace {

using capture::Contact;
using Eigen::Quaternionf;
using Eigen::Vector3f;
using skeleton::LimbPose;
using enum Standard;

// In legs.
constexpr float deepest_dip = 0.001F;   // of a toe that rolls on the floor, between keys
constexpr float widest_creep = 0.003F;  // of a planted point that no key can hold exactly
constexpr float widest_slip = 0.001F;   // of a still foot, by each rotation that carries it

constexpr float slip_of_step = 0.25F;  // the share of a moving foot's step a frame by which it may miss besides

// In degrees.
constexpr float thigh_tolerance = 5;
constexpr float knee_tolerance = 3;
constexpr float ankle_tolerance = 5;
constexpr float roll_tolerance = 9;  // of an ankle whose toes an IK aims

bool is_flat(const std::vector<Contact>& contacts, std::size_t i) {
  return i < contacts.size() && contacts[i].heel && contacts[i].toe;
}

float creep_of(const Animator& animator) {
  return widest_creep * animator.rig().leg_length() * std::max(animator.keying().looseness, 1.0F);
}

/// Whether a joint that carries the foot leaves it off the floor, and the nearer to its path the slower it moves.
bool carries(const Animator& animator, std::span<const Transform> foot, std::size_t i, const Vector3f& miss,
             float clearance) {
  const float leg = animator.rig().leg_length();
  const float step =
      std::min((foot[i].position - foot[i - 1].position).norm(), (foot[i + 1].position - foot[i].position).norm());
  return miss.norm() <= std::max(animator.keying().looseness, 1.0F) * (widest_slip * leg + slip_of_step * step) &&
         -miss.y() <= clearance + widest_creep * leg;
}

}  // namespace

void key_leg_ik(Animator& animator, const Footwork& footwork, std::size_t side, const animation::Tolerance& tolerance) {
  const std::vector<Transform>& foot = footwork.feet[side];
  const std::vector<Contact>& contacts = footwork.contacts[side];
  const Sole sole(animator.rig(), side);
  Precision precision{.tolerance = tolerance, .pinned = std::vector<bool>(foot.size())};
  for (std::size_t i = 1; i < foot.size(); ++i) {
    precision.pinned[i] = is_flat(contacts, i) && (!is_flat(contacts, i - 1) || !is_flat(contacts, i + 1));
  }
  precision.allows = [&](std::size_t i, const Transform& played) {
    const auto pivot = [&](const Transform& at) -> Vector3f {
      return at.position + sole.pivot(at.rotation, contacts[i]);
    };
    return sole.depth(played) <= deepest_dip * animator.rig().leg_length() &&
           (!contacts[i].any() || (pivot(played) - pivot(foot[i])).norm() <= creep_of(animator));
  };
  animator.place(on_side(left_leg_ik, side), precision, [&](std::size_t i) { return foot[i]; });
}

void key_leg_rotations(Animator& animator, const Dancer& dancer, const Footwork& footwork, std::size_t side) {
  const Rig& rig = animator.rig();
  const Standard thigh = on_side(left_leg, side);
  const Standard knee = on_side(left_knee, side);
  const Standard ankle = on_side(left_ankle, side);
  const Standard ik = on_side(left_leg_ik, side);
  const skeleton::Limb limb = leg_of(rig, side);
  const std::vector<Transform>& foot = footwork.feet[side];
  const Sole sole(rig, side);

  std::vector<LimbPose> poses(foot.size());
  for (std::size_t i = 0; i < foot.size(); ++i) {
    poses[i] = limb.reach(dancer.rotation(on_side(Human::left_hip, side), i),
                          foot[i].position - animator.world(thigh, i).position);
  }
  if (rig.has(ik)) {
    animator.aim(thigh, within_degrees(thigh_tolerance), [&](std::size_t i) { return poses[i].root; });
    const bool toes_are_aimed = rig.has(on_side(left_toe_ik, side));
    animator.turn(ankle, within_degrees(toes_are_aimed ? roll_tolerance : 1), [&](std::size_t i) -> Quaternionf {
      return (poses[i].root * skeleton::about(limb.hinge, poses[i].bend)).conjugate() * foot[i].rotation;
    });
    return;
  }

  const auto carrying = [&](float degrees, const auto& miss_of) {
    Precision precision = within_degrees(degrees);
    precision.allows = [&, miss_of](std::size_t i, const Transform& played) {
      return carries(animator, foot, i, miss_of(i, played), -sole.depth(foot[i]));
    };
    return precision;
  };
  const auto thigh_miss = [&](std::size_t i, const Transform& played) -> Vector3f {
    return limb.end({played.rotation, poses[i].bend}) - limb.end(poses[i]);
  };
  animator.aim(thigh, carrying(thigh_tolerance, thigh_miss), [&](std::size_t i) { return poses[i].root; });

  const auto bend = [&](std::size_t i) { return skeleton::about(limb.hinge, poses[i].bend); };
  const auto knee_miss = [&](std::size_t i, const Transform& played) -> Vector3f {
    return played.rotation * limb.lower - animator.world(thigh, i).rotation * bend(i) * limb.lower;
  };
  animator.turn(knee, carrying(knee_tolerance, knee_miss), bend);

  const Vector3f toe = rig.span(ankle, on_side(left_toe, side));
  const auto toe_miss = [&](std::size_t i, const Transform& played) -> Vector3f {
    return Vector3f::UnitY() * (played.rotation * toe - foot[i].rotation * toe).y();
  };
  animator.aim(ankle, carrying(ankle_tolerance, toe_miss), [&](std::size_t i) { return foot[i].rotation; });
}

}  // namespace sugatami::retarget
