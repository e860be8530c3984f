#include <algorithm>

#include "center/solver/terms.hpp"

namespace sugatami::center {
namespace {

// A detector's error in one joint, in legs, and how much of it is still there a moment later.
constexpr float image_spread = 0.022F;
constexpr float image_reach = 0.07F;
constexpr float image_reach_at_start = 0.25F;
constexpr float image_memory = 0.45F;

constexpr float full_confidence = 0.8F;  // below this, the spread grows in inverse proportion
constexpr float neck_share = 0.5F;       // the neck is often no more than the shoulders' mean, and so not news
constexpr float least_depth = 0.2F;      // legs

/// How a fitted joint misses its ray, at the joint's own depth.
struct Miss {
  Vector3f place;
  Vector3f error;
  float scale = 0;  ///< Spreads of the detector per leg of error; 0 if the joint is not seen.
};

Miss miss_of(const Springs& springs, const Round& round, const Blend& blend, Joint joint, int later) {
  const Moment& moment = springs.moment(later);
  const auto& seen = moment.seen.image[joint];
  Vector3f place = springs.value(blend, later);
  place.z() = std::max(place.z(), least_depth);
  const Vector3f error = place - round.view.at_depth(seen.pixel, place.z());
  const float to_legs = round.view.focal / (place.z() * moment.apparent_leg);
  const float trust = std::min(seen.confidence / full_confidence, 1.0F);
  const float share = cauchy(square(to_legs) * error.squaredNorm(), round.between(image_reach_at_start, image_reach));
  return {place, error, trust * std::sqrt(share) * to_legs / image_spread};
}

// The image error is (focal / z) * P * error, with P = [1 0 -x/z; 0 1 -y/z]. The errors are a first-order
// autoregression, so the spring acts on this moment's less the part that is left over from the one before.
// A dolly zoom keeps what is at the hips' depth in place, so only a joint's depth from the hips has a slope.
void pull_to_ray(Springs& springs, const Round& round, const Blend& blend, Joint joint, float share) {
  if (!springs.moment().seen.image[joint].seen()) {
    return;
  }
  const Miss now = miss_of(springs, round, blend, joint, 0);
  const Miss before = springs.has_before() ? miss_of(springs, round, blend, joint, -1) : Miss{now.place, now.error};
  const float left_over = image_memory * std::min(before.scale, now.scale) / now.scale;
  const Blend news = left_over > 0 ? blend.news(left_over) : blend;
  const Vector3f place = now.place - left_over * before.place;
  const Vector3f ray = now.place + left_over * before.place;
  const Vector2f slant = ray.head<2>() / ray.z();
  const Matrix3f square_to_ray = along({1, 0, -slant.x()}) + along({0, 1, -slant.y()});
  springs.add(news, now.error - left_over * before.error,
              share * square(now.scale) / (1 - square(left_over)) * square_to_ray,
              {{log_focal, springs.dolly(news) - place.z() * Vector3f::UnitZ()}});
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
  for (const Pair pair : pairs) {
    for (const Side side : sides) {
      pull_to_ray(springs, round, joints[pair][side], joint_of(pair, side), 1);
    }
  }
  static constexpr Blend neck = Blend::middle(shoulders);
  pull_to_ray(springs, round, neck, Joint::neck, neck_share);
}

}  // namespace sugatami::center
