#include "retarget/foot.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "math/series.hpp"
#include "retarget/easing.hpp"
#include "retarget/heading.hpp"
#include "skeleton/rotation.hpp"

namespace sugatami::retarget {
namespace {

using capture::Contact;
using Eigen::Quaternionf;
using Eigen::Vector3f;
using skeleton::Transform;

// A person's, in legs from the ankle.
constexpr float ball_ahead = 0.16F;
constexpr float heel_behind = 0.06F;

constexpr float steepest_levelled = 0.4F;  // the cosine of the pitch from which a foot is lifted more than levelled
constexpr float levelling_period = 5;      // samples

template <class Holds>
std::vector<math::Run> runs_where(std::span<const Contact> contacts, Holds holds) {
  std::vector<bool> flags(contacts.size());
  std::ranges::transform(contacts, flags.begin(), holds);
  return math::runs_of(flags, 1);
}

/// The share of the way to level at which the toes clear the floor.
float levelling_for(const Transform& foot, const Sole& sole) {
  const float ankle_depth = std::max(sole.depth({.position = foot.position}), 0.0F);
  if (sole.depth(foot) <= ankle_depth) {
    return 0;
  }
  const Quaternionf level = levelled(foot.rotation);
  float share = 1;
  for (int halvings = 1; halvings <= 8; ++halvings) {
    const float less = share - std::ldexp(1.0F, -halvings);
    if (sole.depth({foot.rotation.slerp(less, level), foot.position}) <= ankle_depth) {
      share = less;
    }
  }
  return share * math::ease((foot.rotation * Vector3f::UnitY()).y() / steepest_levelled);
}

/// A foot longer than the dancer's tips less. Lifting it instead would bend the knee.
void level_long_foot(std::span<Transform> foot, const Sole& sole) {
  std::vector<float> shares(foot.size());
  std::ranges::transform(foot, shares.begin(), [&](const Transform& now) { return levelling_for(now, sole); });
  shares = smoothed(shares, levelling_period);
  for (std::size_t i = 0; i < foot.size(); ++i) {
    foot[i].rotation = foot[i].rotation.slerp(std::clamp(shares[i], 0.0F, 1.0F), levelled(foot[i].rotation));
  }
}

/// A foot on both heel and toes is level, and keeps one heading.
void hold_rotation(std::span<Transform> foot, std::span<const Contact> contacts) {
  std::vector<std::optional<Vector3f>> corrections(foot.size());
  for (const auto [first, end] : runs_where(contacts, [](Contact contact) { return contact.heel && contact.toe; })) {
    float heading = 0;
    float sum = 0;
    for (std::size_t i = first; i < end; ++i) {
      heading = skeleton::twist_about(Vector3f::UnitY(), foot[i].rotation, heading);
      sum += heading;
    }
    const Quaternionf held = skeleton::about(Vector3f::UnitY(), sum / static_cast<float>(end - first));
    for (std::size_t i = first; i < end; ++i) {
      corrections[i] = skeleton::rotation_vector(held * foot[i].rotation.conjugate());
      foot[i].rotation = held;
    }
  }
  const std::vector<Vector3f> turns = faded(corrections);
  for (std::size_t i = 0; i < foot.size(); ++i) {
    if (!corrections[i]) {
      foot[i].rotation = skeleton::from_rotation_vector(turns[i]) * foot[i].rotation;
    }
  }
}

/// Rolls the foot through each stance about what is planted, and lays that path where the dancer's lay on average.
void hold_position(std::span<Transform> foot, std::span<const Contact> contacts, const Sole& sole) {
  std::vector<std::optional<Vector3f>> corrections(foot.size());
  for (const auto [first, end] : runs_where(contacts, [](Contact contact) { return contact.any(); })) {
    std::vector<Vector3f> path{Vector3f::Zero()};
    Vector3f sum = foot[first].position;
    for (std::size_t i = first + 1; i < end; ++i) {
      const Contact staying{.toe = contacts[i - 1].toe && contacts[i].toe};
      const Vector3f roll = sole.pivot(foot[i - 1].rotation, staying) - sole.pivot(foot[i].rotation, staying);
      path.emplace_back(path.back() + roll);
      sum += foot[i].position - path.back();
    }
    for (std::size_t i = first; i < end; ++i) {
      Vector3f held = sum / static_cast<float>(path.size()) + path[i - first];
      held.y() = sole.standing_height(foot[i].rotation, contacts[i]);
      corrections[i] = held - foot[i].position;
      foot[i].position = held;
    }
  }
  const std::vector<Vector3f> moves = faded(corrections);
  for (std::size_t i = 0; i < foot.size(); ++i) {
    if (!corrections[i]) {
      foot[i].position += moves[i];
    }
  }
}

}  // namespace

Sole::Sole(const Rig& rig, std::size_t side) {
  const Standard ankle = on_side(Standard::left_ankle, side);
  ankle_height_ = rig.rest(ankle).y();
  toe_ = rig.span(ankle, on_side(Standard::left_toe, side));
  ball_ = {toe_.x(), toe_.y(), -ball_ahead * rig.leg_length()};
  tip_ = {toe_.x(), toe_.y(), std::min(toe_.z(), ball_.z())};
  heel_ = {0, toe_.y(), heel_behind * rig.leg_length()};
}

float Sole::depth(const Transform& foot) const {
  const auto drop = [&](const Vector3f& point) { return point.y() - (foot.rotation * point).y(); };
  return ankle_height_ - foot.position.y() + std::max({0.0F, drop(toe_), drop(tip_)});
}

Vector3f Sole::pivot(const Quaternionf& rotation, Contact contact) const {
  return contact.toe ? Vector3f(rotation * tip_ - levelled(rotation) * (tip_ - ball_)) : rotation * heel_;
}

float Sole::standing_height(const Quaternionf& rotation, Contact contact) const {
  return ankle_height_ + (toe_.y() - pivot(rotation, contact).y());
}

std::vector<Transform> plant(std::vector<Transform> foot, std::span<const Contact> contacts, const Sole& sole) {
  level_long_foot(foot, sole);
  hold_rotation(foot, contacts);
  hold_position(foot, contacts, sole);
  for (Transform& now : foot) {
    now.position.y() += std::max(sole.depth(now), 0.0F);
  }
  return foot;
}

}  // namespace sugatami::retarget
