#include <algorithm>

#include "center/solver/terms.hpp"

namespace sugatami::center {
namespace {

// How much lengths seem to vary, in legs. The spine bends and the shoulders shrug.
constexpr float leg_bone_spread = 0.009F;
constexpr float torso_spread = 0.012F;
constexpr float hip_width_spread = 0.006F;
constexpr float shoulder_width_spread = 0.02F;
constexpr float bone_reach = 2.4F;         // spreads
constexpr float softness_at_start = 2.0F;  // a factor on them

constexpr float least_swing_stiffness = 0.01F;  // of the stiffness along the bone
constexpr float shortest_bone = 0.1F;           // legs

/// The length is `base + factor * constant`.
struct Bone {
  Blend blend;
  Constant constant;
  float base = 0;
  float factor = 1;
};

constexpr Bone torso{Blend::middle(shoulders) - Blend::middle(hips), torso_length};
constexpr Bone pelvis{2 * Blend::half(hips), hip_width};
constexpr Bone collar{2 * Blend::half(shoulders), shoulder_width};
constexpr std::array leg_bones{
    Bone{Blend::joint(knees, left) - Blend::joint(hips, left), thigh_length},
    Bone{Blend::joint(knees, right) - Blend::joint(hips, right), thigh_length},
    Bone{Blend::joint(ankles, left) - Blend::joint(knees, left), thigh_length, 1, -1},
    Bone{Blend::joint(ankles, right) - Blend::joint(knees, right), thigh_length, 1, -1},
};

// The stiffness across the bone exerts no force. It stands for the curvature that Gauss-Newton leaves out, without
// which a bone that lies square to the ray would swing wildly in depth.
void keep_length(Springs& springs, const Bone& bone, float spread) {
  const Vector3f vector = springs.value(bone.blend);
  const Vector3f direction = vector.normalized();
  const float length = bone.base + bone.factor * springs.constants()[bone.constant];
  const float excess = vector.norm() - length;
  const float weight = cauchy(square(excess), bone_reach * spread) / square(spread);
  const float across = least_swing_stiffness + std::abs(excess) / std::max(length, shortest_bone);
  springs.add(bone.blend, excess * direction, weight * (along(direction) + across * square_to(direction)),
              {{bone.constant, -bone.factor * direction}});
}

}  // namespace

void add_bone_springs(Springs& springs, const Round& round) {
  const float softness = round.between(softness_at_start, 1) / std::sqrt(round.trust.bones);
  keep_length(springs, torso, softness * torso_spread);
  keep_length(springs, pelvis, softness * hip_width_spread);
  keep_length(springs, collar, softness * shoulder_width_spread);
  for (const Bone& bone : leg_bones) {
    keep_length(springs, bone, softness * leg_bone_spread);
  }
}

}  // namespace sugatami::center
