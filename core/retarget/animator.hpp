// Keys a rig's bones from the root down, as an animator does. Each bone is posed against what MMD plays for those above
// it, so the errors of key reduction do not add up along a limb.
#pragma once

#include <Eigen/Geometry>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <vector>

#include "animation/reduce.hpp"
#include "retarget/rig.hpp"
#include "skeleton/transform.hpp"

namespace sugatami::retarget {

using skeleton::Transform;

/// The keys of each bone that is written.
using BoneKeys = std::map<Standard, animation::Keys>;

struct Keying {
  std::uint32_t start = 0;    ///< The frame of the first sample.
  float looseness = 1;        ///< Multiplies each bone's own tolerance. 0 keeps a key on every frame.
  std::size_t least_gap = 1;  ///< Frames between keys, except where a foot needs more keys.
};

/// What a bone's keys must keep to, at a looseness of 1.
struct Precision {
  animation::Tolerance tolerance{};
  std::vector<bool> pinned{};
  /// If set, it may refuse the bone's transform in the world at a sample between keys.
  std::function<bool(std::size_t, const Transform&)> allows{};
};

/// For a bone that only turns.
Precision within_degrees(float degrees);

/// A bone that the rig lacks is passed over. Parents must be keyed before their children.
class Animator {
 public:
  template <class T>
  using PerSample = std::function<T(std::size_t)>;

  Animator(const Rig& rig, std::size_t samples, const Keying& keying) : rig_(rig), samples_(samples), keying_(keying) {}

  const Rig& rig() const { return rig_; }
  std::size_t samples() const { return samples_; }
  const Keying& keying() const { return keying_; }

  /// In the world, as the keys so far play.
  Transform world(Standard bone, std::size_t sample) const;

  /// Midway between a left bone and its twin, in the world.
  Eigen::Vector3f middle(Standard left, std::size_t sample) const;

  /// By a rotation on the parent's axes.
  void turn(Standard bone, const Precision& precision, const PerSample<Eigen::Quaternionf>& local);

  /// By a move on the parent's axes.
  void move(Standard bone, const Precision& precision, const PerSample<Eigen::Vector3f>& local);

  /// By a rotation in the world.
  void aim(Standard bone, const Precision& precision, const PerSample<Eigen::Quaternionf>& wanted);

  /// By a transform in the world.
  void place(Standard bone, const Precision& precision, const PerSample<Transform>& wanted);

  BoneKeys keys() && { return std::move(keys_); }

 private:
  void key(Standard bone, const Precision& precision, const PerSample<Transform>& local);

  const Rig& rig_;
  std::size_t samples_;
  Keying keying_;
  BoneKeys keys_;
  std::array<std::vector<Transform>, skeleton::standard_bone_count> played_;
};

}  // namespace sugatami::retarget
