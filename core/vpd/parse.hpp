// Reads a VPD pose into views of its own text, so that an edit can leave all the rest as it was written.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "report/error.hpp"

namespace sugatami::vpd {

struct Bone {
  std::string_view name{};
  std::array<std::string_view, 3> position{};
  std::array<std::string_view, 4> rotation{};
};

/// Names are CP932.
struct Pose {
  std::string_view model_file{};
  std::vector<Bone> bones{};
  std::vector<std::string_view> morphs{};
};

Result<Pose> parse(std::string_view text);

}  // namespace sugatami::vpd
