// Writes a motion again, with the keys of a few bones replaced.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "bytes/sink.hpp"
#include "bytes/source.hpp"
#include "vmd/extract.hpp"
#include "vmd/ik_section.hpp"

namespace sugatami::vmd {

/// Copies the motion that `found` came from, byte for byte, but for the records of these bones, which must be among
/// those extracted. Their new keys go at the end of the bone section. `switches` replaces the IK section.
/// Gives the counts of the result.
KeyCounts splice(const Source& motion, const Extract& found, std::span<const animation::Track> bones, Sink& result,
                 const std::optional<IkSection>& switches = {});

/// A motion with every section and no key.
std::string empty_motion(std::string_view model_name);

}  // namespace sugatami::vmd
