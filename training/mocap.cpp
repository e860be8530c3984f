#include "training/mocap.hpp"

#include <algorithm>
#include <sstream>

#include "capture/performance.hpp"
#include "math/series.hpp"

namespace sugatami::training {
namespace {

using Eigen::Quaternionf;
using Eigen::Vector3f;
using simulation::frame_along;
using simulation::Motion;
using skeleton::Human;
using skeleton::HumanPose;
using enum skeleton::Human;

/// The names that a joint has in AIST++ and in CMU's two conversions. A side's letter or word replaces `?` or `*`.
constexpr auto names = std::to_array<std::pair<Human, const char*>>({
    {pelvis, "Hips hip"},
    {chest, "Chest2 Chest chest Spine1"},
    {head, "Head head"},
    {left_shoulder, "*Arm ?Shldr *Shoulder"},
    {left_elbow, "*ForeArm ?ForeArm *Elbow"},
    {left_wrist, "*Hand ?Hand *Wrist"},
    {left_hip, "*UpLeg ?Thigh *Hip"},
    {left_knee, "*Leg ?Shin *Knee"},
    {left_ankle, "*Foot ?Foot *Ankle"},
});

std::size_t find_joint(const Bvh& bvh, const char* patterns, std::size_t side) {
  std::istringstream words(patterns);
  std::size_t index = bvh.names.size();
  for (std::string name; index == bvh.names.size() && words >> name;) {
    if (name[0] == '*' || name[0] == '?') {
      name.replace(0, 1, std::array{"Left", "Right", "l", "r"}[side + (name[0] == '?' ? 2 : 0)]);
    }
    index = static_cast<std::size_t>(std::ranges::find(bvh.names, name) - bvh.names.begin());
  }
  return index;
}

Vector3f line(const HumanPose& pose, Human from, Human to) {
  return (pose[to].position - pose[from].position).normalized();
}

Vector3f axis_of(const HumanPose& pose, Human joint, int axis) { return pose[joint].rotation * Vector3f::Unit(axis); }

/// Turns a joint's rest so that two of its axes are on average along the directions that `of` gives.
template <class Directions>
void align(Motion& motion, Human joint, int first, int second, Directions of) {
  Vector3f a = Vector3f::Zero();
  Vector3f b = Vector3f::Zero();
  for (const HumanPose& pose : motion) {
    const auto [along, near] = of(pose);
    a += pose[joint].rotation.inverse() * along;
    b += pose[joint].rotation.inverse() * near;
  }
  const Quaternionf offset = frame_along(first, a, second, b);
  for (HumanPose& pose : motion) {
    pose[joint].rotation *= offset;
  }
}

using Pair = std::pair<Vector3f, Vector3f>;

void align_limbs(Motion& motion, std::size_t side, float floor) {
  const float out = side == 0 ? 1 : -1;
  const auto own = [&](Human left) { return on_side(left, side); };
  const auto bone = [&](const HumanPose& pose, Human from, Human to) { return line(pose, own(from), own(to)); };
  for (const auto& [joint, next] : {std::pair(left_shoulder, left_elbow), std::pair(left_elbow, left_wrist)}) {
    align(motion, own(joint), 0, 1, [&](const HumanPose& pose) {
      const Vector3f hinge = bone(pose, left_shoulder, left_elbow).cross(bone(pose, left_elbow, left_wrist));
      return Pair(out * bone(pose, joint, next), out * hinge);
    });
  }
  for (const auto& [joint, next] : {std::pair(left_hip, left_knee), std::pair(left_knee, left_ankle)}) {
    align(motion, own(joint), 1, 0, [&](const HumanPose& pose) {
      const Vector3f hinge = bone(pose, left_knee, left_ankle).cross(bone(pose, left_hip, left_knee));
      return Pair(bone(pose, next, joint), hinge + 0.25F * axis_of(pose, pelvis, 0));
    });
  }
  align(motion, own(left_wrist), 0, 1, [&](const HumanPose& pose) {
    return Pair(axis_of(pose, own(left_elbow), 0), axis_of(pose, own(left_elbow), 1));
  });
  align(motion, own(left_ankle), 1, 0, [&](const HumanPose& pose) {
    const float flat = pose[own(left_ankle)].position.y() < floor + skeleton::ankle_height + 0.01F ? 1 : 1e-3F;
    return Pair(flat * Vector3f::UnitY(), flat * axis_of(pose, own(left_knee), 0));
  });
}

/// Adds the joints that no file has.
void complete(HumanPose& pose) {
  const skeleton::HumanSkeleton human = skeleton::make_human({});
  const auto carry = [&](Human joint, Human parent) {
    pose[joint] = {pose[parent].rotation,
                   pose[parent].position + pose[parent].rotation * (human[joint].rest - human[parent].rest)};
  };
  carry(face, head);
  for (std::size_t side = 0; side < 2; ++side) {
    carry(on_side(left_heel, side), on_side(left_ankle, side));
    carry(on_side(left_toe, side), on_side(left_ankle, side));
  }
}

/// Points each collar from its place on the chest to its shoulder, and puts the root of the neck between them.
void place_collars(Motion& motion) {
  for (std::size_t side = 0; side < 2; ++side) {
    const float out = side == 0 ? 1 : -1;
    const Human shoulder = on_side(left_shoulder, side);
    Vector3f root = Vector3f::Zero();
    for (const HumanPose& pose : motion) {
      root += pose[chest].rotation.inverse() * (pose[shoulder].position - pose[chest].position);
    }
    root = root.cwiseProduct(Vector3f(0.2F, 1, 1)) / static_cast<float>(motion.size());
    for (HumanPose& pose : motion) {
      const Vector3f place = pose[chest].position + pose[chest].rotation * root;
      pose[on_side(left_collar, side)] = {
          frame_along(0, out * (pose[shoulder].position - place), 1, axis_of(pose, chest, 1)), place};
    }
  }
  for (HumanPose& pose : motion) {
    pose[head].position = (pose[left_collar].position + pose[right_collar].position) / 2;
  }
}

}  // namespace

Motion motion_of(const Bvh& bvh) {
  // The first frame of a CMU take is a T-pose.
  Motion captured(bvh.frames.size() - 1);
  for (const auto& [joint, patterns] : names) {
    for (std::size_t side = 0; side < (joint < left_collar ? 1U : 2U); ++side) {
      const std::size_t index = find_joint(bvh, patterns, side);
      for (std::size_t i = 0; i < captured.size(); ++i) {
        captured[i][on_side(joint, side)] = bvh.frames[i + 1].at(index);
      }
    }
  }
  const HumanPose first = captured.front();
  const float leg = (first[left_hip].position - first[left_knee].position).norm() +
                    (first[left_knee].position - first[left_ankle].position).norm();
  Motion motion;
  std::vector<float> lows;
  for (std::size_t i = 0; i < capture::frame_at(bvh.frame_seconds * static_cast<double>(captured.size())); ++i) {
    HumanPose& pose = motion.emplace_back(
        simulation::pose_at(captured, static_cast<double>(i) / capture::frames_per_second / bvh.frame_seconds));
    for (skeleton::Transform& joint : pose) {
      joint.position /= leg;
    }
    pose[pelvis].position = (pose[left_hip].position + pose[right_hip].position) / 2;
    lows.push_back(std::min(pose[left_ankle].position.y(), pose[right_ankle].position.y()));
  }
  const float floor = math::quantile(lows, 0.15F) - skeleton::ankle_height;

  const auto trunk = [](const HumanPose& pose) -> Vector3f {
    return (pose[left_shoulder].position + pose[right_shoulder].position) / 2 - pose[pelvis].position;
  };
  align(motion, pelvis, 0, 1,
        [&](const HumanPose& pose) { return Pair(line(pose, right_hip, left_hip), trunk(pose)); });
  align(motion, chest, 0, 1,
        [&](const HumanPose& pose) { return Pair(line(pose, right_shoulder, left_shoulder), trunk(pose)); });
  align(motion, head, 1, 0,
        [](const HumanPose& pose) { return Pair(axis_of(pose, chest, 1), axis_of(pose, chest, 0)); });
  align_limbs(motion, 0, floor);
  align_limbs(motion, 1, floor);
  place_collars(motion);
  for (HumanPose& pose : motion) {
    complete(pose);
    pose = simulation::moved(pose, Quaternionf::Identity(), Vector3f::Zero(), {0, -floor, 0});
  }
  return motion;
}

}  // namespace sugatami::training
