#include "retarget/animator.hpp"

#include "skeleton/rotation.hpp"

namespace sugatami::retarget {

using Eigen::Quaternionf;

Precision within_degrees(float degrees) { return {.tolerance = {.rotation = skeleton::radians(degrees)}}; }

Transform Animator::world(Standard bone, std::size_t sample) const {
  for (std::optional<Standard> above = bone; above; above = rig_.parent(*above)) {
    if (const std::vector<Transform>& played = played_[std::to_underlying(*above)]; !played.empty()) {
      return played[sample] * Transform{.position = rig_.span(*above, bone)};
    }
  }
  return {.position = rig_.rest(bone)};
}

Eigen::Vector3f Animator::middle(Standard left, std::size_t sample) const {
  return (world(left, sample).position + world(on_side(left, 1), sample).position) / 2;
}

void Animator::turn(Standard bone, const Precision& precision, const PerSample<Quaternionf>& local) {
  key(bone, precision, [&](std::size_t i) { return Transform{local(i)}; });
}

void Animator::move(Standard bone, const Precision& precision, const PerSample<Eigen::Vector3f>& local) {
  key(bone, precision, [&](std::size_t i) { return Transform{.position = local(i)}; });
}

void Animator::aim(Standard bone, const Precision& precision, const PerSample<Quaternionf>& wanted) {
  key(bone, precision, [&](std::size_t i) { return Transform{world(bone, i).rotation.conjugate() * wanted(i)}; });
}

void Animator::place(Standard bone, const Precision& precision, const PerSample<Transform>& wanted) {
  key(bone, precision, [&](std::size_t i) { return inverse(world(bone, i)) * wanted(i); });
}

void Animator::key(Standard bone, const Precision& precision, const PerSample<Transform>& local) {
  if (!rig_.has(bone)) {
    return;
  }
  std::vector<Transform> frames(samples_);
  std::vector<Transform> placed(samples_);
  for (std::size_t i = 0; i < samples_; ++i) {
    frames[i] = local(i);
    frames[i].rotation.normalize();
    placed[i] = world(bone, i);
  }
  const auto [position, rotation] = precision.tolerance;
  animation::Reduction reduction{.start = keying_.start,
                                 .tolerance = {keying_.looseness * position, keying_.looseness * rotation},
                                 .least_gap = keying_.least_gap,
                                 .pinned = precision.pinned};
  if (precision.allows) {
    reduction.allows = [&](std::size_t i, const Transform& played) { return precision.allows(i, placed[i] * played); };
  }
  const animation::Keys& keys = keys_[bone] = animation::reduce(frames, reduction);
  if (bone < Standard::left_thumb0) {  // nothing is posed against a finger
    for (std::size_t i = 0; i < samples_; ++i) {
      const animation::Key played = animation::sample(keys, keying_.start + static_cast<std::uint32_t>(i));
      placed[i] = placed[i] * Transform{played.rotation, played.position};
    }
    played_[std::to_underlying(bone)] = std::move(placed);
  }
}

}  // namespace sugatami::retarget
