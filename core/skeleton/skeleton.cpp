#include "skeleton/skeleton.hpp"

namespace sugatami::skeleton {

void forward_kinematics(std::span<const Joint> skeleton, std::span<const Transform> pose, std::span<Transform> world) {
  for (std::size_t i = 0; i < skeleton.size(); ++i) {
    const auto& [parent, rest] = skeleton[i];
    if (!parent) {
      world[i] = {pose[i].rotation, rest + pose[i].position};
      continue;
    }
    const Transform& above = world[*parent];
    world[i] = {above.rotation * pose[i].rotation,
                above.position + above.rotation * (rest - skeleton[*parent].rest + pose[i].position)};
  }
}

}  // namespace sugatami::skeleton
