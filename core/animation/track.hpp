// A bone's keys, and the poses that MMD plays between them.
#pragma once

#include <cstdint>
#include <span>

#include "vmd/bone_key.hpp"
#include "vmd/extract.hpp"

namespace sugatami::animation {

using vmd::Curve;
using vmd::Curves;
using vmd::key_after;
using vmd::rotation_channel;
using Key = vmd::BoneKey;
using Keys = vmd::BoneKeys;
using Track = vmd::BoneTrack;

inline Key sample(std::span<const Key> keys, std::uint32_t frame) { return vmd::play(keys, frame); }

}  // namespace sugatami::animation
