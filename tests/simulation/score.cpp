#include "simulation/score.hpp"

#include <algorithm>
#include <cmath>

#include "capture/network/estimate.hpp"
#include "math/series.hpp"

namespace sugatami::simulation {
namespace {

using capture::Direction;
using Eigen::Vector3f;
using enum skeleton::Human;

constexpr float leg_cm = 82;
constexpr float unseen_swerve = 0.005F;  // radians, or tenths of a leg, a frame squared

const std::vector<Direction> segments{
    {left_shoulder, 0, left_elbow},     {right_shoulder, 0, right_elbow}, {left_elbow, 0, left_wrist},
    {right_elbow, 0, right_wrist},      {left_hip, 0, left_knee},         {right_hip, 0, right_knee},
    {left_knee, 0, left_ankle},         {right_knee, 0, right_ankle},     {pelvis, 0, left_shoulder},
    {right_shoulder, 0, left_shoulder}, {right_hip, 0, left_hip}};

template <class Measure>
float mean_over(std::size_t count, Measure measure) {
  float sum = 0;
  for (std::size_t i = 0; i < count; ++i) {
    sum += measure(i);
  }
  return count > 0 ? sum / static_cast<float>(count) : 0;
}

template <class Quantity>
float swerve(const Motion& motion, std::size_t count, Quantity of) {
  return mean_over(count - 2,
                   [&](std::size_t i) { return (of(motion[i]) - 2 * of(motion[i + 1]) + of(motion[i + 2])).norm(); });
}

float slide(const Motion& captured, const Motion& truth, std::size_t count) {
  std::vector<float> steps;
  for (const auto ankle : {left_ankle, right_ankle}) {
    const auto step = [&](const Motion& motion, std::size_t i) {
      const Vector3f move = motion[i + 1][ankle].position - motion[i][ankle].position;
      return 10 * leg_cm * std::hypot(move.x(), move.z());
    };
    for (std::size_t i = 1; i + 2 < count; ++i) {
      if (leg_cm * truth[i][ankle].position.y() < 14 &&
          std::max({step(truth, i - 1), step(truth, i), step(truth, i + 1)}) < 2) {
        steps.push_back(step(captured, i));
      }
    }
  }
  return mean_over(steps.size(), [&](std::size_t i) { return steps[i]; });
}

}  // namespace

Motion motion_of(std::span<const capture::Sample> samples, const skeleton::Proportions& proportions) {
  const skeleton::HumanSkeleton human = make_human(proportions);
  Motion motion;
  for (const capture::Sample& sample : samples) {
    motion.push_back(in_world(human, sample.pose));
  }
  return motion;
}

Score score(const Motion& captured, const Motion& truth) {
  const std::size_t count = std::min(captured.size(), truth.size());
  const auto degrees = [&](const std::vector<Direction>& directions) {
    return mean_over(count * directions.size(), [&](std::size_t k) {
      const Vector3f a = vector_of(directions[k / count], captured[k % count]);
      const Vector3f b = vector_of(directions[k / count], truth[k % count]);
      return std::atan2(a.cross(b).norm(), a.dot(b)) / math::degree;
    });
  };
  Eigen::Matrix3Xf gaps(3, count);
  std::vector<float> lows;
  for (std::size_t i = 0; i < count; ++i) {
    gaps.col(static_cast<Eigen::Index>(i)) = leg_cm * (captured[i][pelvis].position - truth[i][pelvis].position);
    lows.push_back(std::min(truth[i][left_ankle].position.y(), truth[i][right_ankle].position.y()));
  }
  // Figures differ in the height of their ankles, which no keypoint shows.
  const float sole = std::clamp(math::quantile(lows, 0.15F) - skeleton::ankle_height, -0.06F, 0.06F);
  gaps.colwise() -= Vector3f(gaps.row(0).mean(), -leg_cm * sole, gaps.row(2).mean());
  const Vector3f parts = gaps.cwiseAbs().rowwise().mean();
  const auto shake = [&](const Motion& motion) {
    return unseen_swerve + mean_over(segments.size(), [&](std::size_t s) {
             return swerve(motion, count, [&](const auto& pose) { return vector_of(segments[s], pose).normalized(); });
           });
  };
  const auto hips_shake = [&](const Motion& motion) {
    return unseen_swerve / 10 + swerve(motion, count, [](const auto& pose) { return pose[pelvis].position; });
  };
  return {.pose = degrees(segments),
          .travel = gaps.colwise().norm().mean(),
          .across = parts.x(),
          .height = parts.y(),
          .depth = parts.z(),
          .head = degrees({{head, 2}}),
          .feet = degrees({{left_ankle, 2}, {right_ankle, 2}}),
          .hands = degrees({{left_wrist, 0}, {left_wrist, 2}, {right_wrist, 0}, {right_wrist, 2}}),
          .shake = shake(captured) / shake(truth),
          .hips_shake = hips_shake(captured) / hips_shake(truth),
          .slide = slide(captured, truth, count)};
}

}  // namespace sugatami::simulation
