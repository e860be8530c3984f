#include "skeleton/two_bone_ik.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "skeleton/rotation.hpp"

namespace sugatami::skeleton {
namespace {

using Eigen::Vector3f;

constexpr float precision = 1e-3F;  // units or radians

const Limb leg{{0.1F, -4.8F, -0.3F}, {-0.2F, -4.6F, 0.4F}, -Vector3f::UnitX()};

TEST_CASE("A limb reaches a target with its hinge bent the right way", "[skeleton]") {
  for (const Vector3f& target : {Vector3f(0, -8, 0), Vector3f(3, -2, -5), Vector3f(0, 6, 0)}) {
    const LimbPose pose = leg.reach(Eigen::Quaternionf::Identity(), target);
    CHECK((leg.end(pose) - target).norm() < precision);
    CHECK(pose.bend > leg.straight());
  }
  CHECK((leg.reach(Eigen::Quaternionf::Identity(), {0, -8, 0}).root * leg.upper).z() < -1);
}

TEST_CASE("A limb that already reaches is left as it is, and points straight at what is too far", "[skeleton]") {
  const LimbPose pose{about({0.6F, 0.8F, 0}, 1), 0.7F};
  const LimbPose same = leg.reach(pose.root, leg.end(pose));
  CHECK(same.root.angularDistance(pose.root) < precision);
  CHECK(std::abs(same.bend - pose.bend) < precision);

  const LimbPose far = leg.reach(pose.root, {20, 0, 0});
  CHECK(far.bend == leg.straight());
  CHECK(leg.end(far).normalized().isApprox(Vector3f::UnitX(), precision));
}

TEST_CASE("A rotation splits into the swing and the twist that made it", "[skeleton]") {
  const Vector3f axis(0.8F, -0.6F, 0);
  const Eigen::Quaternionf rotation = swing_between(axis, {1, 2, 3}) * about(axis, 4);
  CHECK(std::abs(twist_about(axis, rotation, 3) - 4) < precision);
  CHECK(std::abs(twist_about(axis, rotation) - (4 - radians(360))) < precision);
  CHECK((swing_between(axis, -axis) * axis).isApprox(-axis, precision));
}

}  // namespace
}  // namespace sugatami::skeleton
