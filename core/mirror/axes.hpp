// Which components a mirror in the plane x = 0 negates.
#pragma once

#include <array>
#include <cstddef>

namespace sugatami::mirror {

/// Of a position or a direction: x.
inline constexpr std::array<std::size_t, 1> polar_axes{0};

/// Of a quaternion or Euler angles: y and z, because a rotation is an axial vector. Negating x instead would still
/// play, with twisted limbs.
inline constexpr std::array<std::size_t, 2> axial_axes{1, 2};

}  // namespace sugatami::mirror
