#include "skeleton/standard.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "text/cp932.hpp"

namespace sugatami::skeleton {
namespace {

TEST_CASE("Each standard bone is found by its name, in either width", "[skeleton]") {
  for (std::size_t i = 0; i < standard_bone_count; ++i) {
    CHECK(find_standard(name_of(static_cast<Standard>(i))) == static_cast<Standard>(i));
  }
  CHECK(name_of(finger_bone(1, 2, 1)) == cp932::encode("右中指２"));
  CHECK(find_standard(cp932::encode("左足IK")) == Standard::left_leg_ik);
  CHECK(find_standard(cp932::encode("上半身２")) == Standard::upper_body2);
  CHECK_FALSE(find_standard(cp932::encode("左袖")));
  CHECK(is_semi_standard(Standard::right_arm_twist));
  CHECK_FALSE(is_semi_standard(Standard::right_arm));
}

TEST_CASE("The standard model has parents first, its left at +x, and legs of the standard length", "[skeleton]") {
  const Skeleton joints = standard_skeleton();
  for (std::size_t i = 1; i < joints.size(); ++i) {
    CHECK(joints[i].parent < i);
    CHECK(joints[i].rest.x() * joints[*joints[i].parent].rest.x() >= 0);
  }
  const auto at = [&](Standard bone) { return joints[std::to_underlying(bone)].rest; };
  CHECK(at(Standard::left_wrist).x() > 0);
  CHECK(std::abs((at(Standard::right_leg) - at(Standard::right_ankle)).norm() - standard_leg_length) < 0.01);
}

}  // namespace
}  // namespace sugatami::skeleton
