#pragma once

#include <span>
#include <string>
#include <string_view>

#include "skeleton/skeleton.hpp"

namespace sugatami::vpd {

struct PosedBone {
  std::string_view name{};
  skeleton::Transform transform{};
};

struct PosedMorph {
  std::string_view name{};
  float weight = 0;
};

/// Laid out as MMD writes a pose. Names are CP932; one that a line of text cannot hold is left out.
std::string write(std::string_view model_name, std::span<const PosedBone> bones, std::span<const PosedMorph> morphs);

}  // namespace sugatami::vpd
