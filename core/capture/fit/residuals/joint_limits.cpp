#include <algorithm>
#include <cmath>

#include "capture/fit/residual.hpp"
#include "skeleton/rotation.hpp"

namespace sugatami::capture {
namespace {

using enum skeleton::Human;

/// A joint stays within `reach` of a middle rotation, which for the left side is `middle` about one of its axes.
struct Limit {
  skeleton::Human joint{};
  int axis = 0;
  float middle = 0;  ///< Degrees, as is the reach.
  float reach = 0;
};

constexpr auto limits = std::to_array<Limit>({
    {chest, 0, -10, 85},
    {head, 0, 0, 85},
    {left_collar, 2, 10, 40},
    {left_elbow, 1, 77, 77},
    {left_wrist, 0, 0, 135},
    {left_hip, 0, 45, 115},
    {left_knee, 0, -80, 80},
    {left_ankle, 0, -12, 65},
});

}  // namespace

void add_joint_limits(const Kinematics& frame, const Observation& /*seen*/, const Weights& weights, Terms& terms) {
  const Freedoms& freedoms = frame.setting.freedoms;
  for (const auto& [left, axis, middle, reach] : limits) {
    for (std::size_t side = 0; side < (left < left_collar ? 1U : 2U); ++side) {
      const skeleton::Human joint = on_side(left, side);
      if (body_part_of(joint) != freedoms.part) {
        continue;
      }
      const float angle = skeleton::radians(side == 1 && axis != 0 ? -middle : middle);
      const Eigen::Vector3f turn = skeleton::rotation_vector(skeleton::about(Eigen::Vector3f::Unit(axis), -angle) *
                                                             frame.state.pose[joint].rotation);
      Linearised excess;
      excess.value.x() = std::max(turn.norm() - skeleton::radians(reach), 0.F);
      const auto& [first, first_axis, end_axis] = freedoms.turns[joint];
      for (int free = first_axis; free < end_axis && excess.value.x() > 0; ++free) {
        excess.add(first + free - first_axis, Eigen::Vector3f::UnitX() * turn[free] / turn.norm());
      }
      terms.push_back({excess, 1 / weights.joint_limit});
    }
  }
}

}  // namespace sugatami::capture
