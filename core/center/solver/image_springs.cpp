#include <algorithm>

#include "center/solver/terms.hpp"

namespace sugatami::center {
namespace {

constexpr float image_spread = 0.02F;  // legs: a detector's error at full confidence
constexpr float image_reach = 0.05F;
constexpr float neck_share = 0.5F;  // the neck is often no more than the shoulders' mean, and so not news
constexpr float least_depth = 0.2F;

// The image error is (focal / z) * P * error, with P = [1 0 -x/z; 0 1 -y/z] and the error taken at the joint's depth.
void pull_to_ray(Springs& springs, const Round& round, const Blend& joint, const keypoints::ImagePoint& seen,
                 float share) {
  if (!seen.seen()) {
    return;
  }
  Vector3f place = springs.value(joint);
  place.z() = std::max(place.z(), least_depth);
  const Vector3f error = place - round.view.at_depth(seen.pixel, place.z());
  const float to_legs = square(round.view.focal / (place.z() * springs.moment().apparent_leg));
  const float weight = share * seen.confidence * to_legs / square(image_spread) *
                       cauchy(to_legs * error.squaredNorm(), round.between(0.2F, image_reach));
  const Vector2f slant = place.head<2>() / place.z();
  springs.add(joint, error, weight * (along({1, 0, -slant.x()}) + along({0, 1, -slant.y()})),
              {{log_focal, Vector3f(place.x(), place.y(), 0) + springs.dolly(joint)}});
}

constexpr auto joints = [] {
  std::array<std::array<Blend, 2>, pairs.size()> all;
  for (const Pair pair : pairs) {
    all[pair] = on_both_sides([&](Side side) { return Blend::joint(pair, side); });
  }
  return all;
}();

}  // namespace

void add_image_springs(Springs& springs, const Round& round) {
  const auto& image = springs.moment().seen.image;
  for (const Pair pair : pairs) {
    for (const Side side : sides) {
      pull_to_ray(springs, round, joints[pair][side], image[joint_of(pair, side)], 1);
    }
  }
  static constexpr Blend neck = Blend::middle(shoulders);
  pull_to_ray(springs, round, neck, image[Joint::neck], neck_share);
}

}  // namespace sugatami::center
