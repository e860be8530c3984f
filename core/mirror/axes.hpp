// Which components a mirror in the plane x = 0 negates.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace sugatami::mirror {

/// Of a position or a direction: x.
inline constexpr std::array<std::size_t, 1> polar_axes{0};

/// Of a quaternion or Euler angles: y and z, because a rotation is an axial vector. Negating x instead would still
/// play, with twisted limbs.
inline constexpr std::array<std::size_t, 2> axial_axes{1, 2};

/// What becomes of a bone's values.
enum class Reflection : std::uint8_t {
  none,
  plain,
  reversed,  ///< The inverse of the mirrored rotation; see symmetry::Rigging.
};

inline std::span<const std::size_t> position_axes(Reflection reflection) {
  return std::span(polar_axes).first(reflection == Reflection::none ? 0 : polar_axes.size());
}

inline std::span<const std::size_t> rotation_axes(Reflection reflection) {
  return reflection == Reflection::plain ? axial_axes : position_axes(reflection);
}

}  // namespace sugatami::mirror
