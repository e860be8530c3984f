// Winks are the one sided pair with no marker on the left: ウィンク closes the left eye, and ウィンク右 the right.
// Their spellings vary from model to model. Names are CP932.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sugatami::names {

/// Every spelling of the other eye's wink, likeliest first. Empty if `name` is not a wink.
std::vector<std::string> opposite_winks(std::string_view name);

}  // namespace sugatami::names
