// Chooses the triangle method's origin.
#pragma once

#include <cstddef>

#include "keypoints/clip.hpp"

namespace sugatami::center {

bool shows_triangle(const keypoints::Frame& frame);

/// The frame in which the triangle of neck and hips is most nearly isosceles, upright and frontal, on straight legs.
/// At least one frame must show the triangle.
std::size_t find_upright(const keypoints::Clip& clip);

}  // namespace sugatami::center
