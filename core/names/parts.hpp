// The part of the body that a bone belongs to, going by its name.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace sugatami::names {

/// As in MMD's own frame panel, no bone is in two.
enum class Part : std::uint8_t {
  arms,   ///< From the shoulders to the fingers.
  upper,  ///< The trunk above the waist, the neck and the head.
  lower,  ///< The root, the centre, the hips, the legs and their IK.
  face,   ///< The eyes, and all morphs.
};

/// For a standard bone, or one of the helpers that most models add to them. The name is CP932.
std::optional<Part> standard_part(std::string_view name);

}  // namespace sugatami::names
