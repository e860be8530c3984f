#include "mirror/edit/blend.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <span>
#include <utility>

#include "animation/crossfade.hpp"

namespace sugatami::mirror {
namespace {

using animation::Range;
using Eigen::Quaternionf;
using skeleton::Transform;
using Path = std::vector<Transform>;  // one joint, frame by frame
using Poses = std::vector<model::Figure::Pose>;
using enum skeleton::Standard;

// In model units:
constexpr float least_step = 0.02F;
constexpr float foot_length = 2;
constexpr float least_lift = 0.4F;
constexpr float most_lift = 1;
constexpr float raised = 0.3F;  // above the other foot, so that it bears no weight

constexpr float lift_per_length = 0.2F;

/// The whole turn that a blend is making, from how far it has got by the middle frame.
Quaternionf turn_in_progress(const Transform& from, const Transform& half_way) {
  const Quaternionf half = half_way.rotation * from.rotation.conjugate();
  return half * half;
}

/// One version of the dance over the frames of the blend.
struct Version {
  Poses poses;
  Poses world;
  std::array<Path, 2> feet;  ///< In the world: where the IK is while it is on, and else the ankle.

  Version(const Dancer& dancer, Range range, Poses played) : poses(std::move(played)) {
    const model::Figure& figure = dancer.figure();
    for (int frame = range.first; frame <= range.last; ++frame) {
      world.push_back(figure.place(poses[frame - range.first]));
      const auto ik = dancer.leg_ik(frame);
      for (const std::size_t side : {0, 1}) {
        if (figure.has_leg(side)) {
          feet[side].push_back(world.back()[*figure.find(on_side(ik[side] ? left_leg_ik : left_ankle, side))]);
        }
      }
    }
  }
};

Poses poses_over(const Dancer& dancer, Range range) {
  Poses poses;
  for (int frame = range.first; frame <= range.last; ++frame) {
    poses.push_back(dancer.pose(frame));
  }
  return poses;
}

/// Stills each joint that differs between the versions: `from` at its first pose, and `to` at its last.
void hold_ends(Poses& from, Poses& to) {
  for (std::size_t joint = 0; joint < from.front().size(); ++joint) {
    if (!coincide(path_of(from, joint), path_of(to, joint))) {
      for (std::size_t i = 0; i < from.size(); ++i) {
        from[i][joint] = from.front()[joint];
        to[i][joint] = to.back()[joint];
      }
    }
  }
}

class Blender {
 public:
  Blender(const model::Figure& figure, Version from, Version to, Range range, Manner manner)
      : figure_(figure),
        range_(range),
        manner_(manner),
        middle_(range.length() / 2),
        from_(std::move(from)),
        to_(std::move(to)),
        weights_(weights_within({0, range.length()})),
        poses_(from_.poses) {}

  Poses blend(const Dancer& switched) && {
    for (std::size_t joint = 0; joint < figure_.size(); ++joint) {
      fade(joint, weights_);
    }
    // Many dances turn by both halves of the body. If each went its own short way, the waist would wring.
    const auto hips = figure_.find(lower_body);
    if (const auto chest = figure_.find(upper_body); chest && hips) {
      fade(*chest, weights_, turn_in_progress(from_.poses[middle_][*hips], poses_[middle_][*hips]));
    }
    hold_centre();
    const Quaternionf turn = hips ? turn_in_progress(from_.world[middle_][*hips], figure_.place(poses_[middle_])[*hips])
                                  : Quaternionf::Identity();
    const std::array steps = plan_steps();
    for (const std::size_t side : {0, 1}) {
      if (figure_.has_leg(side)) {
        step(side, steps[side], turn, switched);
      }
    }
    return std::move(poses_);
  }

 private:
  /// For each frame of the blend, rising during `frames`, which are counted from its first.
  std::vector<float> weights_within(Range frames) const {
    std::vector<float> weights;
    for (int i = 0; i <= range_.length(); ++i) {
      const double time = std::clamp(frames.time_of(i), 0., 1.);
      weights.push_back(manner_ == Manner::flowing ? animation::ease(time) : static_cast<float>(time));
    }
    return weights;
  }

  void fade(std::size_t joint, std::span<const float> weights, const Quaternionf& lead = Quaternionf::Identity()) {
    const Path path = animation::crossfade(path_of(from_.poses, joint), path_of(to_.poses, joint), weights, lead);
    for (std::size_t i = 0; i < path.size(); ++i) {
      poses_[i][joint] = path[i];
    }
  }

  /// A root that turns would swing her round it.
  void hold_centre() {
    if (const auto centre = figure_.find(center)) {
      const Path path = animation::crossfade(path_of(from_.world, *centre), path_of(to_.world, *centre), weights_);
      for (std::size_t i = 1; i + 1 < path.size(); ++i) {
        figure_.pin(poses_[i], *centre, {figure_.place(poses_[i])[*centre].rotation, path[i].position});
      }
    }
  }

  /// How far the ankle or the toes have to go over the floor.
  float step_length(std::size_t side) const {
    float length = 0;
    for (std::size_t i = 0; i < from_.feet[side].size(); ++i) {
      const Transform& from = from_.feet[side][i];
      const Transform& to = to_.feet[side][i];
      const Eigen::Vector3f gap = to.position - from.position;
      length =
          std::max({length, std::hypot(gap.x(), gap.z()), foot_length * from.rotation.angularDistance(to.rotation)});
    }
    return length;
  }

  /// The frames in which each foot moves, counted from the blend's first. One foot stays while the other steps.
  std::array<Range, 2> plan_steps() const {
    const Range all{0, range_.length()};
    if (manner_ == Manner::hopping || middle_ == 0 || std::min(step_length(0), step_length(1)) < least_step) {
      return {all, all};
    }
    // A foot that is in the air goes first, and one that will be goes last. Else the order that crosses the legs least.
    const auto merit_of_going_first = [&](std::size_t side) {
      const auto lead = [&](const Version& version, std::size_t i) {
        return version.feet[side][i].position.y() - version.feet[1 - side][i].position.y();
      };
      const float height = lead(from_, middle_ / 2) - lead(to_, (middle_ + all.last) / 2);
      const float stance = (to_.feet[side][middle_].position - from_.feet[1 - side][middle_].position).norm();
      return std::pair(std::abs(height) > raised ? height : 0, stance);
    };
    const Range early{0, middle_};
    const Range late{middle_, all.last};
    return merit_of_going_first(0) > merit_of_going_first(1) ? std::array{early, late} : std::array{late, early};
  }

  void step(std::size_t side, Range frames, const Quaternionf& turn, const Dancer& switched) {
    const std::vector<float> weights = weights_within(frames);
    Path path = animation::crossfade(from_.feet[side], to_.feet[side], weights, turn);
    if (const float length = step_length(side); length >= least_step) {
      const auto height = [](const Transform& foot) { return foot.position.y(); };
      const float floor = height(std::ranges::min(path, {}, height));
      const float lift = std::min(least_lift + lift_per_length * length, most_lift);
      for (int i = frames.first + 1; i < frames.last; ++i) {
        // Steeper than a sine, so that the foot is clear of the floor before it has gone far.
        const auto arc = static_cast<float>(std::sqrt(std::sin(std::numbers::pi * frames.time_of(i))));
        path[i].position.y() = std::max(height(path[i]), floor + lift * arc);
      }
    }
    if (const auto toes = figure_.find(on_side(left_toe_ik, side))) {
      fade(*toes, weights);
    }
    for (int i = 1; i < range_.length(); ++i) {
      if (switched.leg_ik(range_.first + i)[side]) {
        figure_.pin(poses_[i], *figure_.find(on_side(left_leg_ik, side)), path[i]);
      } else {
        reach(poses_[i], side, path[i].position);
      }
    }
  }

  /// A leg that is already there is left alone, though its knee may be bent in a way that IK would not choose.
  void reach(model::Figure::Pose& pose, std::size_t side, const Eigen::Vector3f& target) const {
    const auto world = figure_.place(pose);
    if ((world[*figure_.find(on_side(left_ankle, side))].position - target).norm() > least_step) {
      figure_.reach(pose, world, side, target);
    }
  }

  const model::Figure& figure_;
  Range range_;
  Manner manner_;
  int middle_;
  Version from_;
  Version to_;
  std::vector<float> weights_;
  Poses poses_;
};

}  // namespace

Path path_of(const Poses& poses, std::size_t joint) {
  Path path;
  for (const auto& pose : poses) {
    path.push_back(pose[joint]);
  }
  return path;
}

Path play(const vmd::RecordTrack& track, Range range) {
  Path path;
  for (int frame = range.first; frame <= range.last; ++frame) {
    path.push_back(track.transform_at(frame));
  }
  return path;
}

std::vector<float> weights_over(Range range) {
  std::vector<float> weights;
  for (int frame = range.first; frame <= range.last; ++frame) {
    weights.push_back(animation::ease(range.time_of(frame)));
  }
  return weights;
}

bool coincide(std::span<const Transform> one, std::span<const Transform> other) {
  return std::ranges::equal(one, other, [](const Transform& a, const Transform& b) {
    return (a.position - b.position).norm() < blend_tolerance.position &&
           a.rotation.angularDistance(b.rotation) < blend_tolerance.rotation;
  });
}

Poses blend(const Dancer& from, const Dancer& to, const Dancer& switched, Range range, Manner manner) {
  Poses leaving = poses_over(from, range);
  Poses arriving = poses_over(to, range);
  if (manner != Manner::flowing) {
    hold_ends(leaving, arriving);
  }
  return Blender(from.figure(), {from, range, std::move(leaving)}, {to, range, std::move(arriving)}, range, manner)
      .blend(switched);
}

}  // namespace sugatami::mirror
