// Writes each track as it was before a passage, mirrored within it, and as it was again after it, with blends between.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "animation/range.hpp"
#include "vmd/rewrite.hpp"
#include "vmd/switches.hpp"

namespace sugatami::mirror {

/// Something in its three versions.
template <class T>
struct Versions {
  T before;
  T within;
  T after;
};

/// The way in ends at the passage's first frame, and the way out starts at its last. A passage at the motion's start or
/// end has none there.
struct Blends {
  std::optional<animation::Range> in{};
  std::optional<animation::Range> out{};

  /// With the blends.
  animation::Range whole() const { return {in ? in->first : 0, out ? out->last : vmd::latest_frame}; }
};

class Splicer {
 public:
  using Path = std::span<const skeleton::Transform>;

  Splicer(vmd::Rewrite& result, const Blends& blends) : result_(result), blends_(blends) {}

  /// These give whether the track has changed. One that has not keeps every key.
  /// A path has a transform for each frame of its blend; without one, the bone is crossfaded.
  bool bone(const Versions<vmd::RecordTrack>& track, Path way_in, Path way_out);
  bool morph_or_light(const Versions<vmd::RecordTrack>& track);
  bool camera(const Versions<vmd::RecordTrack>& track);

  /// `mirrored` is the motion's file, mirrored; `outside` and `inside` are the switches of the two.
  bool switches(const vmd::Motion& motion, std::string_view mirrored, const vmd::Switches& outside,
                const vmd::Switches& inside);

 private:
  /// Adds the keys of a blend after its first frame. If that is before frame 0, it adds them from frame 0.
  using Blend = std::function<void(const vmd::RecordTrack& from, const vmd::RecordTrack& to, animation::Range)>;

  bool is_unchanged(const Versions<vmd::RecordTrack>& track) const;
  bool splice(const Versions<vmd::RecordTrack>& track, bool changed, const Blends& blends, const Blend& blend);
  void add_path(const vmd::RecordTrack& from, const vmd::RecordTrack& to, animation::Range range, Path path);

  vmd::Rewrite& result_;
  Blends blends_;
};

}  // namespace sugatami::mirror
