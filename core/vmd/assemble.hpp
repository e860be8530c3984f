// Writes whole motions in today's form: the present header, and all six sections.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "animation/track.hpp"
#include "bytes/source.hpp"
#include "report/error.hpp"

namespace sugatami::vmd {

struct MorphKey {
  std::string name{};  ///< CP932.
  std::uint32_t frame = 0;
  float weight = 0;
};

/// A motion of these keys and no others.
std::string assemble(std::span<const animation::Track> bones, std::span<const MorphKey> morphs);

/// The same keys, for readers that know no other form. It takes the old header and camera records, a file that ends
/// early, and one with a tail, which is left out. Refuses what `walk` refuses.
Result<std::string> modernize(const Source& motion);

}  // namespace sugatami::vmd
