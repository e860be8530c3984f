// Gives each name in a set its name on the other side, by the names alone. Names are CP932.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>

#include "names/markers.hpp"

namespace sugatami::names {

struct Rules {
  std::size_t width = any_width;  ///< Bytes; a longer name is cut, as MMD cuts a model's.
  bool winks = false;
};

struct Opposite {
  std::string name{};
  bool doubtful = false;  ///< It may have a side that was left alone, for want of a twin.
  bool cut = false;       ///< A name at the field's end may not be the model's.
};

/// Its keys are views of the names that were given.
using Opposites = std::unordered_map<std::string_view, Opposite>;

/// The opposite of a name, if it is the same in any company.
std::optional<std::string> opposite_in_any_set(std::string_view name, const Rules& rules);

/// Two names may get the same opposite, where cutting has lost what told them apart.
Opposites pair_names(std::span<const std::string_view> names, const Rules& rules);

}  // namespace sugatami::names
