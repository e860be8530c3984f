#include "simulation/gait.hpp"

#include <algorithm>
#include <cmath>

#include "capture/performance.hpp"
#include "math/series.hpp"
#include "simulation/posture.hpp"

namespace sugatami::simulation {
namespace {

using Eigen::Vector3f;
using math::ease;
using math::pi;

constexpr float frame_seconds = 1 / capture::frames_per_second;
constexpr float lead_seconds = 3;  // of path beyond each end, for the steps that straddle it

struct Footfall {
  Vector3f ankle;
  Angles angles;
};

class Walker {
 public:
  Walker(const Gait& gait, const skeleton::Proportions& proportions)
      : gait_(gait), human_(make_human(proportions)), hip_width_(proportions.hip_width) {
    Waypoint point{Vector3f::Zero(), gait.heading - (gait.starts < 0 ? lead_seconds * gait.turning : 0)};
    for (int i = 0; i < (gait.seconds + 2 * lead_seconds) / frame_seconds; ++i) {
      path_.push_back(point);
      const float step = pace(static_cast<float>(i) * frame_seconds - lead_seconds) * frame_seconds;
      point.place += step * gait.speed * (rotation_of({0, point.heading + gait.course, 0}) * -Vector3f::UnitZ());
      point.heading += step * gait.turning;
    }
  }

  Posture at(float time) const {
    const auto [place, heading] = waypoint(time);
    const float beat = pace(time) * std::cos(pi * time * gait_.cadence);
    const float sway = pace(time) * std::sin(pi * time * gait_.cadence);
    const float twist = 0.1F * stride() * beat;
    Posture posture{.hips = place + rotation_of({0, heading, 0}) * Vector3f(0.3F * gait_.width * sway, 0, 0),
                    .pelvis = {gait_.lean, heading + twist, 0.04F * sway},
                    .chest = {gait_.lean / 2, -1.6F * twist, -0.05F * sway}};
    posture.hips.y() = (height(time - 2 * frame_seconds) + 2 * height(time) + height(time + 2 * frame_seconds)) / 4;
    for (std::size_t side = 0; side < 2; ++side) {
      const auto [ankle, angles] = foot(side, time);
      const float swing = gait_.swing * beat * (side == 0 ? -1.F : 1.F);
      posture.ankles[side] = ankle;
      posture.feet[side] = angles;
      posture.arms[side] = {0.15F, swing - gait_.elbows / 4, 0, gait_.elbows + std::max(swing, 0.F) / 2};
    }
    return posture;
  }

  Vector3f middle() const { return path_[path_.size() / 2].place; }

 private:
  struct Waypoint {
    Vector3f place;
    float heading;
  };

  float pace(float time) const {
    return (gait_.starts < 0 ? 1 : ease(time - gait_.starts)) * ease(std::min(gait_.stops - time, 1.F));
  }

  /// Legs of a step ahead; negative backward.
  float stride() const { return gait_.speed / gait_.cadence * std::cos(gait_.course); }

  Waypoint waypoint(float time) const {
    const float index = std::clamp((time + lead_seconds) / frame_seconds, 0.F, static_cast<float>(path_.size() - 2));
    const Waypoint& a = path_[static_cast<std::size_t>(index)];
    const Waypoint& b = path_[static_cast<std::size_t>(index) + 1];
    const float share = index - std::floor(index);
    return {a.place + share * (b.place - a.place), std::lerp(a.heading, b.heading, share)};
  }

  /// A foot that came down at `landed`, a share of the way through its stay. It rolls from its heel to its toe.
  Footfall planted(std::size_t side, float landed, float share) const {
    const float stay = 2 * gait_.stance / gait_.cadence;
    const auto [place, heading] = waypoint(landed + 0.42F * stay);
    const float out = side == 0 ? 1 : -1;
    const float roll = pace(landed + share * stay) * std::clamp(stride(), -0.8F, 0.9F);
    const float early = math::square(std::max(1 - share / 0.18F, 0.F));
    const float late = math::square(std::max(share - 0.5F, 0.F) / 0.5F);
    const float pitch = roll > 0 ? roll * (1.2F * late - 0.4F * early) : -roll * (0.9F * early - 0.2F * late);
    const Angles angles(pitch, heading - 0.12F * out, 0);
    using enum skeleton::Human;
    const Vector3f pivot = human_[pitch > 0 ? left_toe : left_heel].rest - human_[left_ankle].rest;
    const Eigen::Quaternionf flat = rotation_of({0, angles.y(), 0});
    return {place + flat * (Vector3f(out * gait_.width, skeleton::ankle_height, 0.04F) + pivot) -
                rotation_of(angles) * pivot,
            angles};
  }

  float phase(std::size_t side, float time) const { return (time * gait_.cadence - static_cast<float>(side)) / 2; }

  Footfall foot(std::size_t side, float time) const {
    const float share = phase(side, time) - std::floor(phase(side, time));
    const float landed = time - 2 * share / gait_.cadence;
    if (share < gait_.stance) {
      return planted(side, landed, share / gait_.stance);
    }
    const float swung = (share - gait_.stance) / (1 - gait_.stance);
    const Footfall from = planted(side, landed, 1);
    const Footfall to = planted(side, landed + 2 / gait_.cadence, 0);
    const float ahead = 0.75F * ease(swung) + 0.25F * swung;
    const float rise = pace(time) * gait_.lift * std::sin(pi * std::pow(swung, 0.75F));
    return {from.ankle + ahead * (to.ankle - from.ankle) + rise * Vector3f::UnitY(),
            from.angles + ease(swung) * (to.angles - from.angles) + Angles(2 * rise, 0, 0)};
  }

  /// A walker's hips are as high as her legs allow; a runner's dip on each foot and rise between.
  float height(float time) const {
    const float reach = 1 - gait_.bend;
    float highest = reach + skeleton::ankle_height;
    if (gait_.stance < 0.5F) {
      return highest - pace(time) * (0.04F + 0.045F * std::cos(2 * pi * (time * gait_.cadence - gait_.stance)));
    }
    const auto [place, heading] = waypoint(time);
    for (std::size_t side = 0; side < 2; ++side) {
      const Vector3f hip =
          place + rotation_of({0, heading, 0}) * Vector3f((side == 0 ? 0.5F : -0.5F) * hip_width_, 0, 0);
      const Vector3f leg = foot(side, time).ankle - hip;
      const float slack = reach * reach - leg.x() * leg.x() - leg.z() * leg.z();
      highest = std::min(highest, leg.y() + std::sqrt(std::max(slack, 0.4F)));
    }
    return highest;
  }

  Gait gait_;
  skeleton::HumanSkeleton human_;
  float hip_width_;
  std::vector<Waypoint> path_;
};

}  // namespace

Motion walk(const Gait& gait, const skeleton::Proportions& proportions) {
  const Walker walker(gait, proportions);
  Motion motion;
  for (std::size_t i = 0; i < capture::frame_at(gait.seconds); ++i) {
    const skeleton::HumanPose pose = pose_of(walker.at(static_cast<float>(i) * frame_seconds), proportions);
    motion.push_back(moved(pose, Eigen::Quaternionf::Identity(), Vector3f::Zero(), -walker.middle()));
  }
  return motion;
}

Gait random_gait(Random& random, double seconds) {
  Gait gait{
      .seconds = seconds,
      .cadence = random.between(1.3F, 2.3F),
      .heading = random.chance(0.5F) ? random.normal(0.3F) + (random.chance(0.3F) ? pi : 0) : random.between(-pi, pi),
      .turning = random.chance(0.5F) ? 0 : random.normal(0.8F),
      .stance = random.between(0.56F, 0.66F),
      .lift = random.in_ratio(0.02F, 0.2F),
      .width = random.between(0.03F, 0.14F),
      .bend = random.in_ratio(0.001F, 0.04F),
      .lean = 0.04F + random.normal(0.06F),
      .swing = random.between(0, 0.6F),
      .elbows = random.in_ratio(0.15F, 1.4F)};
  gait.speed = gait.cadence * random.between(0.3F, 1);
  if (random.chance(0.2F)) {
    gait.cadence = random.between(2.4F, 3.3F);
    gait.speed = random.between(1.5F, 5);
    gait.stance = 0.46F - 0.035F * gait.speed;
    gait.lift = random.between(0.04F, 0.1F) * gait.speed;
    gait.lean += 0.1F;
    gait.elbows = random.between(1.1F, 1.8F);
    gait.swing += 0.3F;
  } else if (random.chance(0.3F)) {
    gait.course = random.chance(0.6F) ? pi : random.between(-pi, pi);
    gait.speed *= 0.75F - 0.35F * std::abs(std::sin(gait.course));
    gait.width += 0.15F * std::abs(std::sin(gait.course));
  }
  gait.starts = random.chance(0.3F) ? random.between(0, 2) : gait.starts;
  gait.stops = random.chance(0.3F) ? static_cast<float>(seconds) - random.between(0, 1.5F) : gait.stops;
  return gait;
}

}  // namespace sugatami::simulation
