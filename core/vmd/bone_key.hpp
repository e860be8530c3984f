// A bone's key, to and from its record.
#pragma once

#include <string>
#include <string_view>

#include "animation/track.hpp"

namespace sugatami::vmd {

animation::Key read_bone_key(const char* record);

/// Fills a whole record. The name is CP932.
void write_bone_key(char* record, std::string_view name, const animation::Key& key);

std::string bone_record(std::string_view name, const animation::Key& key);

}  // namespace sugatami::vmd
