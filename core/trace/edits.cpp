#include "trace/edits.hpp"

#include <algorithm>
#include <utility>

namespace sugatami::trace {
namespace {

/// A rotation is an axial vector, so a mirror keeps its x and negates its y and z.
void reflect(Eigen::Quaternionf& rotation, Eigen::Vector3f& position) {
  rotation.vec().tail<2>() *= -1;
  position.x() *= -1;
}

}  // namespace

void flip(capture::Performance& performance) {
  for (auto& [pose, contacts, view] : performance.samples) {
    for (auto& [rotation, position] : pose) {
      reflect(rotation, position);
    }
    for (std::size_t left = std::to_underlying(skeleton::Human::left_collar); left < pose.size(); left += 2) {
      std::swap(pose[left], pose[left + 1]);
    }
    std::ranges::reverse(contacts);
    reflect(view.rotation, view.position);
  }
  std::ranges::reverse(performance.hands);
  std::ranges::reverse(performance.in_view.arms);
  performance.camera.position.x() *= -1;
  performance.camera.roll_degrees *= -1;
}

void edit_contacts(capture::Performance& performance, std::span<const ContactEdit> edits) {
  for (const auto& [side, first, last, planted] : edits) {
    for (std::size_t i = first; i <= last && i < performance.samples.size(); ++i) {
      performance.samples[i].contacts[std::to_underlying(side)] = {planted, planted};
    }
  }
}

}  // namespace sugatami::trace
