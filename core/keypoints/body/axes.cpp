#include "keypoints/body/axes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <vector>

#include "math/series.hpp"

namespace sugatami::keypoints {
namespace {

/// Where the head is from the hips, in the file's numbers.
enum Heading : std::uint8_t { up, down, left, right };

struct Trunk {
  Eigen::Vector2f hips;
  Eigen::Vector2f spine;  ///< From the hips to the shoulders.
  float breadth;          ///< Of the shoulders, in spines. Positive for the front of a body that is not reflected.
  bool has_hands_overhead;

  Heading heading() const {
    if (std::abs(spine.y()) >= std::abs(spine.x())) {
      return spine.y() < 0 ? up : down;
    }
    return spine.x() < 0 ? left : right;
  }
};

std::optional<Trunk> trunk_of(const PerJoint<ImagePoint>& joints) {
  using enum Joint;
  const auto is_seen = [&](Joint joint) { return joints[joint].seen(); };
  const Eigen::Vector2f hips = (joints[left_hip].pixel + joints[right_hip].pixel) / 2;
  const Eigen::Vector2f spine = joints[neck].pixel - hips;
  if (!std::ranges::all_of(std::array{left_shoulder, right_shoulder, left_hip, right_hip}, is_seen) ||
      spine.squaredNorm() == 0) {
    return std::nullopt;
  }
  const Eigen::Vector2f shoulders = joints[left_shoulder].pixel - joints[right_shoulder].pixel;
  const auto is_overhead = [&](Joint wrist) {
    return !is_seen(wrist) || (joints[wrist].pixel - joints[neck].pixel).dot(spine) > 0;
  };
  return Trunk{hips, spine, (spine.x() * shoulders.y() - spine.y() * shoulders.x()) / spine.squaredNorm(),
               is_overhead(left_wrist) || is_overhead(right_wrist)};
}

template <class Test>
float share_of(const std::vector<Trunk>& trunks, Test test) {
  return static_cast<float>(std::ranges::count_if(trunks, test)) / static_cast<float>(trunks.size());
}

/// Dancers mostly face the camera, and both a change of order and one of sign make a front look like a back.
bool looks_reflected(const std::vector<Trunk>& trunks) {
  constexpr float broad = 0.25F;  // A front is 0.7 wide, or 0.4 in fractions of a wide image.
  const float backs = share_of(trunks, [](const Trunk& trunk) { return trunk.breadth < -broad; });
  const float fronts = share_of(trunks, [](const Trunk& trunk) { return trunk.breadth > broad; });
  return backs > std::max(0.3F, 1.5F * fronts);
}

/// No one who lies on the floor travels up and down the picture.
bool travels_vertically(const std::vector<Trunk>& trunks) {
  std::vector<float> heights;
  std::vector<float> spines;
  for (const Trunk& trunk : trunks) {
    heights.push_back(trunk.hips.y());
    spines.push_back(trunk.spine.norm());
  }
  return math::quantile(heights, 0.95F) - math::quantile(heights, 0.05F) > 1.5F * math::median(spines);
}

}  // namespace

Axes recognise_axes(std::span<const PerJoint<ImagePoint>> sample) {
  constexpr float throughout = 0.75F;   // The rest may be bows and floor work,
  constexpr float hardly_ever = 0.03F;  // which seldom point the way that would be upright.
  std::vector<Trunk> trunks;
  std::array<float, 4> counts{};
  for (const auto& joints : sample) {
    if (const auto trunk = trunk_of(joints)) {
      trunks.push_back(*trunk);
      ++counts[trunk->heading()];
    }
  }
  const auto heading = static_cast<Heading>(std::ranges::max_element(counts) - counts.begin());
  const auto total = static_cast<float>(trunks.size());
  if (heading == up || counts[heading] < throughout * total || counts[up] > hardly_ever * total) {
    return Axes::usual;
  }
  std::erase_if(trunks, [&](const Trunk& trunk) { return trunk.heading() != heading; });
  if (heading == down) {
    if (share_of(trunks, &Trunk::has_hands_overhead) > 0.9F) {
      return Axes::never_upright;
    }
    return looks_reflected(trunks) ? Axes::y_up : Axes::unknown;
  }
  if (heading == left && looks_reflected(trunks)) {
    return Axes::exchanged;
  }
  return travels_vertically(trunks) ? Axes::unknown : Axes::never_upright;
}

}  // namespace sugatami::keypoints
