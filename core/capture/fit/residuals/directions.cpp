#include "capture/fit/residual.hpp"

namespace sugatami::capture {
namespace {

using enum skeleton::Human;

Linearised unit_line(const Kinematics& frame, const Direction& direction) {
  Linearised line;
  line.add(frame.position(direction.joint), -1);
  if (direction.joint == pelvis) {
    line.add(frame.position(left_shoulder), 0.5F);
    line.add(frame.position(right_shoulder), 0.5F);
  } else {
    line.add(frame.position(*direction.to), 1);
  }
  const float length = line.value.norm();
  const Eigen::Vector3f unit = line.value / length;
  line.chain(unit, (Eigen::Matrix3f::Identity() - unit * unit.transpose()) / length);
  return line;
}

}  // namespace

void add_directions(const Kinematics& frame, const Observation& seen, const Weights& weights, Terms& terms) {
  const Eigen::Vector3f trust(1, 1, 1 / weights.direction_depth);
  for (std::size_t d = 0; d < directions.size(); ++d) {
    const Direction& direction = directions[d];
    if (body_part_of(direction.to ? pelvis : direction.joint) == frame.setting.freedoms.part) {
      const auto& [estimated, sigma] = seen.estimate.body[d];
      Linearised residual = direction.to ? unit_line(frame, direction) : frame.axis(direction.joint, direction.axis);
      residual.add(frame.from_crop(estimated), -1);
      residual.chain(trust.cwiseProduct(residual.value), trust.asDiagonal());
      terms.push_back(tolerated(residual, sigma, weights.direction));
    }
  }
}

}  // namespace sugatami::capture
