#include "mirror/edit/passage.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <ranges>
#include <set>
#include <utility>

#include "bytes/memory_sink.hpp"
#include "mirror/edit/blend.hpp"
#include "mirror/edit/dancer.hpp"
#include "mirror/edit/splicer.hpp"
#include "mirror/edit/strain.hpp"
#include "names/markers.hpp"

namespace sugatami::mirror {
namespace {

using animation::is_whole;
using animation::Range;
using names::Part;
using vmd::Record;
using vmd::RecordTrack;
using vmd::RecordTracks;
using Poses = std::vector<model::Figure::Pose>;

constexpr float least_shift = 1e-4F;  // model units; less is rounding, and not worth the keys' bytes

constexpr float least_speed = 0.01F;   // model units a frame
constexpr float speed_margin = 0.85F;  // the user's model may have other proportions

float unless_tiny(float shift) { return std::abs(shift) > least_shift ? shift : 0; }

bool mirrors(const Settings& settings, Part part) {
  return settings.parts.empty() || std::ranges::contains(settings.parts, part);
}

std::set<std::string_view> names_in(const Versions<RecordTracks>& tracks) {
  std::set<std::string_view> names(std::from_range, std::views::keys(tracks.before));
  names.insert_range(std::views::keys(tracks.within));
  return names;
}

Versions<RecordTrack> tracks_named(const Versions<RecordTracks>& tracks, std::string_view name, Record kind) {
  return {track_of(tracks.before, name, kind), track_of(tracks.within, name, kind), track_of(tracks.after, name, kind)};
}

/// Splices a motion and its whole mirror.
class PassageEditor {
 public:
  PassageEditor(const vmd::Motion& motion, std::string_view mirrored, const std::optional<model::Model>& rig)
      : motion_(motion),
        mirrored_(mirrored),
        bones_{motion.tracks(Record::bone), motion.tracks(Record::bone, mirrored)},
        switches_{vmd::Switches(motion.bytes, motion.ik_keys), vmd::Switches(mirrored, motion.ik_keys)},
        body_(rig, bones_),
        original_(body_, bones_[0], switches_[0]),
        result_(motion) {}

  float stands_at(int frame) const { return original_.stands_at(frame); }

  void warn_of_waist(Range range, Warnings& warnings) const {
    if (const auto frame = find_wrung_waist(original_, Dancer(body_, bones_[1], switches_[1]), range)) {
      warnings.push_back({WarningCode::waist_twisted, static_cast<std::size_t>(*frame)});
    }
  }

  void write(const Passage& passage, int last_frame, Sink& result, Report& report) {
    const int frames = std::max(passage.blend, 1);
    const Blends blends{passage.from > 0 ? std::optional(Range{passage.from - frames, passage.from}) : std::nullopt,
                        passage.to < last_frame ? std::optional(Range{passage.to, passage.to + frames}) : std::nullopt};
    Splicer splicer(result_, blends);
    range_ = {passage.from, passage.to};
    if (motion_.census.keys.bone > 0) {
      splice_bones(splicer, passage, blends, report.warnings);
    }
    for (const Record kind : {Record::morph, Record::light}) {
      const Versions<RecordTracks> all{motion_.tracks(kind), motion_.tracks(kind, mirrored_), motion_.tracks(kind)};
      for (const std::string_view name : names_in(all)) {
        const Versions<RecordTrack> track = tracks_named(all, name, kind);
        note(Section::morph, track.before, splicer.morph_or_light(track));
      }
    }
    for (const auto& [name, camera] : motion_.tracks(Record::camera)) {
      const RecordTrack flipped = motion_.tracks(Record::camera, mirrored_).at(name);
      note(Section::camera, camera,
           splicer.camera({camera, flipped.shifted(2 * passage.plane), camera.shifted(passage.offset)}));
    }
    const bool switched = splicer.switches(motion_, mirrored_, switches_[0], switches_[1]);
    finish(result_.write(result), switched, report);
  }

 private:
  void splice_bones(Splicer& splicer, const Passage& passage, const Blends& blends, Warnings& warnings) {
    const Versions<RecordTracks> all{bones_[0], body_.shift(bones_[1], 2 * passage.plane),
                                     body_.shift(bones_[0], passage.offset)};
    const Dancer within(body_, all.within, switches_[1]);
    const Dancer after(body_, all.after, switches_[0]);
    const auto way = [&](const Dancer& from, const Dancer& to, const std::optional<Range>& range) {
      return range ? calm_blend(from, to, *range) : Poses{};
    };
    const Poses way_in = way(original_, within, blends.in);
    const Poses way_out = way(within, after, blends.out);

    std::map<std::string_view, std::size_t> joints;
    std::set<std::string_view> names = names_in(all);
    for (std::size_t joint = 0; joint < body_.figure().size(); ++joint) {
      joints.emplace(body_.name_of(joint), joint);
      names.insert(body_.name_of(joint));
    }
    for (const std::string_view name : names) {
      const Versions<RecordTrack> track = tracks_named(all, name, Record::bone);
      const auto joint = joints.find(name);
      const auto path = [&](const Poses& poses) {
        return joint == joints.end() ? std::vector<skeleton::Transform>{} : path_of(poses, joint->second);
      };
      note(Section::bone, track.before, splicer.bone(track, path(way_in), path(way_out)));
    }
    // A still pose has no speed to compare with, and a blend of 0 asks for a cut.
    if (passage.blend > 0 && top_speed_ > least_speed && blend_speed_ > top_speed_) {
      const float frames = std::ceil(static_cast<float>(passage.blend) * blend_speed_ / (speed_margin * top_speed_));
      warnings.push_back({WarningCode::sudden_blend, static_cast<std::size_t>(std::min<float>(frames, longest_blend))});
    }
  }

  /// In the first manner that is no faster than the dance; else in the slowest.
  Poses calm_blend(const Dancer& from, const Dancer& to, Range range) {
    Poses best;
    float least = INFINITY;
    for (const Manner manner : {Manner::flowing, Manner::direct, Manner::hopping}) {
      Poses poses = blend(from, to, original_, range, manner);
      Poses world;
      for (int frame = std::max(range.first, 0); frame <= range.last; ++frame) {
        const Dancer& switched = frame == range.first ? from : to;
        const auto ik = (range_.contains(frame) ? switched : original_).leg_ik(frame);
        world.push_back(body_.figure().place(poses[frame - range.first], ik));
      }
      if (const float speed = top_speed(body_.figure(), world); best.empty() || speed < least) {
        best = std::move(poses);
        least = speed;
      }
      if (!has_searched_all_ && least > speed_margin * top_speed_) {
        top_speed_ = top_speed(original_, motion_.last_frame(), least / speed_margin);
        has_searched_all_ = top_speed_ < least / speed_margin;
      }
      if (least <= speed_margin * top_speed_ || !has_searched_all_) {
        break;
      }
    }
    blend_speed_ = std::max(blend_speed_, least);
    return best;
  }

  void note(Section section, const RecordTrack& track, bool changed) {
    if (changed) {
      changed_[{section, names::readable(track.name)}] = track.within(range_).size();
    }
  }

  /// Turns the report of the whole mirror into that of the passage.
  void finish(const vmd::KeyCounts& keys, bool switched, Report& report) {
    for (const vmd::RecordPlace& key : motion_.ik_keys) {
      for (const auto& [name, on] :
           switched ? vmd::states_in(vmd::ik_record(motion_.bytes, key)) : vmd::SwitchStates{}) {
        changed_[{Section::ik, names::readable(name)}] += range_.contains(key.frame) ? 1 : 0;
      }
    }
    std::erase_if(report.swaps, [&](const Swap& swap) { return !changed_.contains({swap.section, swap.from}); });
    report.renamed_records = 0;
    for (Swap& swap : report.swaps) {
      swap.records = changed_[{swap.section, swap.from}];
      report.renamed_records += swap.records;
    }
    std::erase_if(report.warnings,
                  [](const Warning& warning) { return warning.code == WarningCode::nothing_to_mirror; });
    vmd::update_limits(report.warnings, keys);
    if (changed_.empty()) {
      report.warnings.push_back({WarningCode::nothing_to_mirror});
    }
  }

  const vmd::Motion& motion_;
  std::string_view mirrored_;
  std::array<RecordTracks, 2> bones_;  ///< The original's and the mirror's, as are the switches.
  std::array<vmd::Switches, 2> switches_;
  Body body_;
  Dancer original_;
  vmd::Rewrite result_;
  Range range_{};
  float blend_speed_ = 0;
  float top_speed_ = 0;  ///< The dance's, as far as it has been searched for.
  bool has_searched_all_ = false;
  std::map<std::pair<Section, std::string>, std::size_t> changed_;  ///< With how many keys lie in the passage.
};

Result<Passage> check_frames(const PassageSettings& wanted, const vmd::Motion& motion, int last_frame) {
  const double from = wanted.from.value_or(0);
  const double to = wanted.to.value_or(last_frame);
  const bool has_keys = std::ranges::any_of(motion.sections, [](const auto& section) { return section.end > 0; });
  if (!has_keys || !is_whole(from, last_frame) || !is_whole(to, last_frame) || from > to) {
    return refuse({.code = ErrorCode::bad_range, .count = static_cast<std::size_t>(last_frame)});
  }
  if (!is_whole(wanted.blend, longest_blend)) {
    return refuse({.code = ErrorCode::bad_blend, .limit = longest_blend});
  }
  return Passage{static_cast<int>(from), static_cast<int>(to), static_cast<int>(wanted.blend)};
}

}  // namespace

Result<PassageReport> mirror_passage(const Source& file, Sink& result, const Settings& settings,
                                     const PassageSettings& wanted) {
  const bool has_range = wanted.from || wanted.to;
  const bool parts_waist = mirrors(settings, Part::upper) != mirrors(settings, Part::lower);
  const bool is_pose = identify(file) == FileKind::pose;
  if (is_pose && has_range) {
    return refuse({.code = ErrorCode::pose_has_no_frames});
  }
  if (is_pose || (!has_range && !parts_waist)) {
    return mirror(file, result, settings).transform([](Report&& report) { return PassageReport{std::move(report)}; });
  }
  MemorySink mirrored;
  auto report = mirror(file, mirrored, settings);
  const auto motion = report.and_then([&](const Report&) { return vmd::read_motion(file); });
  if (!motion) {
    return refuse(motion.error());
  }
  const auto lead = motion->census.keys.bone == 0 ? wanted.lead : std::nullopt;
  const int last_frame = std::clamp(lead ? lead->last_frame : 0, motion->last_frame(), vmd::latest_frame);
  auto passage = has_range ? check_frames(wanted, *motion, last_frame) : Passage{.to = last_frame};
  if (!passage) {
    return refuse(passage.error());
  }
  PassageEditor editor(*motion, mirrored.bytes(), wanted.rig);
  if (parts_waist) {
    editor.warn_of_waist({passage->from, passage->to}, report->warnings);
  }
  if (!has_range) {
    mirrored.copy_to(result);
    return PassageReport{std::move(*report)};
  }
  if (lead) {
    passage->plane = lead->plane;
    passage->offset = lead->offset;
  } else if (mirrors(settings, Part::lower)) {
    passage->plane = unless_tiny(editor.stands_at(passage->from));
    passage->offset = unless_tiny(2 * (passage->plane - editor.stands_at(passage->to)));
  }
  editor.write(*passage, last_frame, result, *report);
  return PassageReport{std::move(*report), *passage};
}

}  // namespace sugatami::mirror
