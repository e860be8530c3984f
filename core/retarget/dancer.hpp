// A performance, posed in the world of the stage.
#pragma once

#include <Eigen/Geometry>
#include <cstddef>
#include <vector>

#include "capture/performance.hpp"
#include "skeleton/human.hpp"

namespace sugatami::retarget {

using skeleton::Human;

class Dancer {
 public:
  explicit Dancer(const capture::Performance& performance) : performance_(performance) {
    const skeleton::HumanSkeleton human = skeleton::make_human(performance.proportions);
    poses_.reserve(performance.samples.size());
    for (const capture::Sample& sample : performance.samples) {
      poses_.push_back(skeleton::in_world(human, sample.pose));
    }
  }

  const capture::Performance& performance() const { return performance_; }
  std::size_t samples() const { return poses_.size(); }

  /// In legs.
  const Eigen::Vector3f& position(Human joint, std::size_t sample) const { return poses_[sample][joint].position; }
  const Eigen::Quaternionf& rotation(Human joint, std::size_t sample) const { return poses_[sample][joint].rotation; }

  Eigen::Vector3f direction(Human from, Human to, std::size_t sample) const {
    return (position(to, sample) - position(from, sample)).normalized();
  }

 private:
  const capture::Performance& performance_;
  std::vector<skeleton::HumanPose> poses_;
};

}  // namespace sugatami::retarget
