#pragma once

#include <span>

#include "accuracy/suites.hpp"

namespace sugatami::accuracy {

/// Tries each of the fit's weights larger and smaller in turn, keeps what scores better, and prints the result.
void search(std::span<const Suite> suites, int rounds);

}  // namespace sugatami::accuracy
