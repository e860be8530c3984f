#include "retarget/heading.hpp"

#include "math/series.hpp"
#include "skeleton/rotation.hpp"

namespace sugatami::retarget {
namespace {

using Eigen::Quaternionf;
using Eigen::Vector3f;

constexpr float upright = 0.8F;  // the cosine of the lean up to which a body's facing is its heading

}  // namespace

std::vector<float> headings_of(std::span<const Quaternionf> rotations) {
  const Vector3f up = Vector3f::UnitY();
  std::vector<float> headings;
  for (std::size_t i = 0; i < rotations.size(); ++i) {
    const Quaternionf& rotation = rotations[i];
    const float carried = i > 0
                              ? headings.back() + skeleton::rotation_vector(rotation * rotations[i - 1].conjugate()).y()
                              : skeleton::angle_about(up, Vector3f::UnitX(), rotation * Vector3f::UnitX());
    const float trust = math::square(math::ease((rotation * up).y() / upright));
    headings.push_back(carried + trust * (skeleton::twist_about(up, rotation, carried) - carried));
  }
  return headings;
}

Quaternionf levelled(const Quaternionf& rotation) {
  return skeleton::about(Vector3f::UnitY(), skeleton::twist_about(Vector3f::UnitY(), rotation));
}

}  // namespace sugatami::retarget
