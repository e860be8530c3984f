#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "report/codes.hpp"

namespace sugatami {

/// Something the user should know about a result that is still sound. Text is UTF-8.
struct Warning {
  WarningCode code{};
  std::size_t count = 0;
  std::vector<std::string> names{};
};

using Warnings = std::vector<Warning>;

/// Warns about `names`, if there are any.
inline void warn_about(Warnings& warnings, WarningCode code, std::vector<std::string> names) {
  if (!names.empty()) {
    warnings.push_back({.code = code, .count = names.size(), .names = std::move(names)});
  }
}

}  // namespace sugatami
