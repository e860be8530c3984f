// The keys of one bone or morph, or of the camera or the light, read where they lie in a file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "animation/range.hpp"
#include "animation/track.hpp"
#include "skeleton/skeleton.hpp"
#include "vmd/records.hpp"

namespace sugatami::vmd {

struct RecordPlace {
  int frame = 0;
  std::uint32_t offset = 0;
};

/// A view. With no keys, a bone or a morph is at rest. A bone's number that no pose could have is read as at rest.
struct RecordTrack {
  Record kind = Record::bone;
  std::size_t stride = bone::size;
  std::string_view name{};
  const char* file = nullptr;
  std::span<const RecordPlace> places{};  ///< By frame, then by offset: of two keys for a frame, the later wins.
  float shift = 0;                        ///< Added to the x of a bone's position or a camera's target.

  RecordTrack shifted(float by) const;

  /// The places of the keys in a range.
  std::span<const RecordPlace> within(animation::Range range) const;

  /// A key's own bytes, but for the shift.
  std::string record(const RecordPlace& place) const;

  /// A key that holds what is played at a frame.
  std::string record_at(int frame) const;

  /// Keys after `part.first` that play as this track does up to `part.last`. It must have no key between the two.
  std::vector<std::string> cut(animation::Range part) const;

  /// For a bone. The rotation is of unit length only in a `Transform`.
  animation::Key bone_key(const RecordPlace& place) const;
  animation::Key bone_at(int frame) const;
  skeleton::Transform transform_at(int frame) const;
};

/// May say no of tracks that reach the same values by different keys.
bool play_alike(const RecordTrack& one, const RecordTrack& other, animation::Range range);

/// A morph's or a light's key, with its values moved part of the way to another's.
std::string mix(Record kind, std::string from, std::string_view to, float progress);

}  // namespace sugatami::vmd
