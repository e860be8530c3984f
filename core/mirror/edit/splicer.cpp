#include "mirror/edit/splicer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "animation/crossfade.hpp"
#include "animation/reduce.hpp"
#include "bytes/little_endian.hpp"
#include "mirror/edit/blend.hpp"
#include "skeleton/rotation.hpp"
#include "vmd/bone_key.hpp"

namespace sugatami::mirror {
namespace {

using animation::Range;
using vmd::Record;
using vmd::RecordTrack;
using vmd::Rewrite;

constexpr float widest_camera_swing = skeleton::radians(60);

bool follows(const RecordTrack& track, const std::optional<Range>& range, Splicer::Path path) {
  return path.empty() || coincide(path, play(track, *range));
}

/// A camera changes sides at a cut of its own if the blend has one. It cuts too where it would have to whip round.
Range camera_blend(const RecordTrack& camera, Range blend, bool way_in) {
  std::vector<Range> cuts;
  const auto keys = camera.within(blend);
  for (std::size_t i = 1; i < keys.size(); ++i) {
    if (keys[i].frame == keys[i - 1].frame + 1) {
      cuts.push_back({keys[i - 1].frame, keys[i].frame});
    }
  }
  if (!cuts.empty()) {
    return way_in ? cuts.back() : cuts.front();
  }
  const auto angles = [&](int frame) {
    return load<std::array<float, 3>>(&camera.record_at(frame)[vmd::camera::rotation]);
  };
  const auto [pitch1, yaw1, roll1] = angles(blend.first);
  const auto [pitch2, yaw2, roll2] = angles(blend.last);
  if (blend.first >= 0 && std::hypot(yaw1 + yaw2, roll1 + roll2) <= widest_camera_swing) {
    return blend;
  }
  return way_in ? Range{blend.last - 1, blend.last} : Range{blend.first, blend.first + 1};
}

}  // namespace

bool Splicer::is_unchanged(const Versions<RecordTrack>& track) const {
  return (track.after.shift == 0 || !blends_.out) && play_alike(track.before, track.within, blends_.whole());
}

bool Splicer::splice(const Versions<RecordTrack>& track, bool changed, const Blends& blends, const Blend& blend) {
  if (!changed) {
    result_.copy(track.before);
    return false;
  }
  const auto& [in, out] = blends;
  if (in) {
    if (in->first >= 0) {
      result_.copy(track.before, {Rewrite::start, in->first});
    }
    blend(track.before, track.within, *in);
  }
  result_.copy(track.within, {in ? in->last : Rewrite::start, out ? out->first : Rewrite::end});
  if (out) {
    blend(track.within, track.after, *out);
    result_.copy(track.after, {out->last, Rewrite::end});
  }
  return true;
}

void Splicer::add_path(const RecordTrack& from, const RecordTrack& to, Range range, Path path) {
  const int first = std::max(range.first, 0);
  const animation::Keys keys = animation::reduce(
      path.subspan(first - range.first), {.start = static_cast<std::uint32_t>(first), .tolerance = blend_tolerance});
  const bool physics_off = from.bone_at(first).physics_off;
  for (animation::Key key : std::span(keys).subspan(range.first < 0 ? 0 : 1)) {
    key.physics_off = physics_off;
    if (key.frame == keys.back().frame) {
      const animation::Curves curves = key.curves;
      key = to.bone_at(range.last);
      key.curves = curves;
    }
    result_.add(Record::bone, vmd::bone_record(to.name, key));
  }
}

bool Splicer::bone(const Versions<RecordTrack>& track, Path way_in, Path way_out) {
  const bool changed = !is_unchanged(track) || !follows(track.before, blends_.in, way_in) ||
                       !follows(track.before, blends_.out, way_out);
  return splice(track, changed, blends_, [&](const RecordTrack& from, const RecordTrack& to, Range range) {
    const Path given = &from == &track.before ? way_in : way_out;
    add_path(
        from, to, range,
        given.empty() ? Path(animation::crossfade(play(from, range), play(to, range), weights_over(range))) : given);
  });
}

bool Splicer::morph_or_light(const Versions<RecordTrack>& track) {
  return splice(track, !is_unchanged(track), blends_, [&](const RecordTrack& from, const RecordTrack& to, Range range) {
    std::set<int> frames{std::max(range.first, 0), range.last};
    for (const RecordTrack* each : {&from, &to}) {
      for (const vmd::RecordPlace& key : each->within(range)) {
        frames.insert(key.frame);
      }
    }
    frames.erase(range.first);
    for (const int frame : frames) {
      const auto weight = static_cast<float>(range.time_of(frame));
      result_.add(to.kind, vmd::mix(to.kind, to.record_at(frame), from.record_at(frame), 1 - weight));
    }
  });
}

bool Splicer::camera(const Versions<RecordTrack>& track) {
  const Blends blends{blends_.in.transform([&](Range in) { return camera_blend(track.before, in, true); }),
                      blends_.out.transform([&](Range out) { return camera_blend(track.before, out, false); })};
  return splice(track, !is_unchanged(track), blends, [&](const RecordTrack&, const RecordTrack& to, Range range) {
    constexpr std::array<std::uint8_t, 4> ease_in_and_out{42, 85, 0, 127};
    std::string record = to.record_at(range.last);
    for (std::size_t at = vmd::camera::curves; at < std::min(record.size(), vmd::camera::fov); at += 4) {
      store(&record[at], ease_in_and_out);
    }
    result_.add(Record::camera, std::move(record));
  });
}

bool Splicer::switches(const vmd::Motion& motion, std::string_view mirrored, const vmd::Switches& outside,
                       const vmd::Switches& inside) {
  const Range range{blends_.in ? blends_.in->last : 0, blends_.out ? blends_.out->first : vmd::latest_frame};
  const bool enters = blends_.in && !inside.are_same_at(outside, range.first - 1);
  const bool leaves = blends_.out && !inside.are_same_at(outside, range.last);
  bool changed = enters || leaves;
  for (const vmd::RecordPlace& key : motion.ik_keys) {
    const std::string_view own = vmd::ik_record(motion.bytes, key);
    const std::string_view swapped = vmd::ik_record(mirrored, key);
    const bool swaps = range.contains(key.frame) && vmd::states_in(own) != vmd::states_in(swapped);
    changed = changed || swaps;
    const bool is_replaced = (enters && key.frame == range.first) || (leaves && key.frame == range.last + 1);
    if (!is_replaced) {
      result_.add(Record::ik_key, std::string(swaps ? swapped : own));
    }
  }
  if (enters) {
    result_.add(Record::ik_key, inside.record_at(range.first, outside));
  }
  if (leaves) {
    result_.add(Record::ik_key, outside.record_at(range.last + 1, inside));
  }
  return changed;
}

}  // namespace sugatami::mirror
