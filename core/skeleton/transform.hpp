// Transforms as rigid motions.
#pragma once

#include <Eigen/Geometry>

#include "skeleton/skeleton.hpp"

namespace sugatami::skeleton {

inline Eigen::Vector3f operator*(const Transform& transform, const Eigen::Vector3f& point) {
  return transform.position + transform.rotation * point;
}

inline Transform operator*(const Transform& outer, const Transform& inner) {
  return {outer.rotation * inner.rotation, outer * inner.position};
}

inline Transform inverse(const Transform& transform) {
  return {transform.rotation.conjugate(), transform.rotation.conjugate() * -transform.position};
}

}  // namespace sugatami::skeleton
