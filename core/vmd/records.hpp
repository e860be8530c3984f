// The records of a VMD file: their sizes, and the offsets of their fields.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace sugatami::vmd {

enum class Record : std::uint8_t { bone, morph, camera, light, shadow, ik_key, ik_switch };

namespace bone {
inline constexpr std::size_t size = 111, name_width = 15, frame = 15, position = 19, rotation = 31, curves = 47;
}
namespace morph {
inline constexpr std::size_t size = 23, name_width = 15, frame = 15, weight = 19;
}
namespace camera {
inline constexpr std::size_t size = 61, old_size = 36, distance = 4, target = 8, rotation = 20, curves = 32, fov = 56;
}
namespace light {
inline constexpr std::size_t size = 28, colour = 4, direction = 16;
}
namespace shadow {
inline constexpr std::size_t size = 9;
}
/// An IK key is followed by its switches.
namespace ik_key {
inline constexpr std::size_t size = 9, visible = 4, switch_count = 5;
}
namespace ik_switch {
inline constexpr std::size_t size = 21, name_width = 20, on = 20;
}

/// A name ends at its NUL, after which comes junk, or else at the end of its field.
constexpr std::string_view name_in(std::string_view field) { return field.substr(0, field.find('\0')); }

}  // namespace sugatami::vmd
