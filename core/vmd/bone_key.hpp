// A bone's keys, to and from their records.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "animation/track.hpp"

namespace sugatami::vmd {

using animation::Curve;
using animation::Curves;
using animation::key_after;
using animation::rotation_channel;
using BoneKey = animation::Key;
using BoneKeys = animation::Keys;
using BoneTrack = animation::Track;
inline BoneKey play(std::span<const BoneKey> keys, std::uint32_t frame) { return animation::sample(keys, frame); }

animation::Key read_bone_key(const char* record);

/// Fills a whole record. The name is CP932.
void write_bone_key(char* record, std::string_view name, const animation::Key& key);

}  // namespace sugatami::vmd
