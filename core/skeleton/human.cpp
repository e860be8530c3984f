#include "skeleton/human.hpp"

namespace sugatami::skeleton {
namespace {

constexpr float waist_share = 0.3F;   // of the trunk
constexpr float collar_share = 0.2F;  // of the way from the neck to the shoulder
constexpr float neck_length = 0.22F;
constexpr float heel_behind = 0.06F;
constexpr float toe_ahead = 0.16F;

}  // namespace

HumanSkeleton make_human(const Proportions& proportions) {
  using enum Human;
  HumanSkeleton human{};
  const auto hang = [&](Human joint, Human parent, const Eigen::Vector3f& offset) {
    human[joint] = {std::to_underlying(parent), human[parent].rest + offset};
  };
  human[pelvis].rest = {0, 1 + ankle_height, 0};
  const float upper_trunk = (1 - waist_share) * proportions.trunk;
  hang(chest, pelvis, {0, waist_share * proportions.trunk, 0});
  hang(head, chest, {0, upper_trunk, 0});
  hang(face, head, {0, neck_length, 0});
  for (std::size_t side = 0; side < 2; ++side) {
    const float out = side == 0 ? 1 : -1;
    const float half_shoulders = out * proportions.shoulder_width / 2;
    const auto own = [&](Human left) { return on_side(left, side); };
    hang(own(left_collar), chest, {collar_share * half_shoulders, upper_trunk, 0});
    hang(own(left_shoulder), own(left_collar), {(1 - collar_share) * half_shoulders, 0, 0});
    hang(own(left_elbow), own(left_shoulder), {out * proportions.upper_arm, 0, 0});
    hang(own(left_wrist), own(left_elbow), {out * proportions.forearm, 0, 0});
    hang(own(left_hip), pelvis, {out * proportions.hip_width / 2, 0, 0});
    hang(own(left_knee), own(left_hip), {0, -proportions.thigh, 0});
    hang(own(left_ankle), own(left_knee), {0, proportions.thigh - 1, 0});
    hang(own(left_heel), own(left_ankle), {0, -ankle_height, heel_behind});
    hang(own(left_toe), own(left_ankle), {0, -ankle_height, -toe_ahead});
  }
  return human;
}

HumanPose in_world(const HumanSkeleton& human, const HumanPose& pose) {
  HumanPose world;
  forward_kinematics(human, pose, world);
  return world;
}

}  // namespace sugatami::skeleton
