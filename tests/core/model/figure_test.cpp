#include "model/figure.hpp"

#include <catch2/catch_test_macros.hpp>

#include "skeleton/rotation.hpp"

namespace sugatami::model {

using enum skeleton::Standard;
using Eigen::Vector3f;

TEST_CASE("a leg reaches its IK while that is on, with the knee forward", "[figure]") {
  const Figure figure(standard_model());
  Figure::Pose pose(figure.size());
  pose[*figure.find(left_leg_ik)].position = pose[*figure.find(right_leg_ik)].position = {0, 3, 0};
  const Figure::Pose world = figure.place(pose, {true, false});
  CHECK((world[*figure.find(left_ankle)].position - world[*figure.find(left_leg_ik)].position).norm() < 1e-4F);
  CHECK(world[*figure.find(left_knee)].position.z() < -2);
  CHECK(world[*figure.find(right_ankle)].position.isApprox(figure.joint(*figure.find(right_ankle)).rest));
}

TEST_CASE("a bone inherits from one that comes later, and a loop of parents is cut", "[figure]") {
  Model model = standard_model();
  const std::size_t dial = model.bones.size();
  model.bones.push_back({.name = "dial", .parent = dial});
  model.bones[std::to_underlying(center)].inherits = {dial, -0.5F, true, true};
  const Figure figure(model);
  Figure::Pose pose(figure.size());
  for (std::size_t joint = 0; joint < figure.size(); ++joint) {
    if (figure.bone_of(joint) == dial) {
      pose[joint] = {skeleton::about(Vector3f::UnitY(), 1), {4, 0, 0}};
    }
  }
  const skeleton::Transform placed = figure.place(pose)[*figure.find(center)];
  CHECK(placed.position.isApprox(Vector3f(-2, 8, 0)));
  CHECK(placed.rotation.isApprox(skeleton::about(Vector3f::UnitY(), -0.5F)));
}

}  // namespace sugatami::model
