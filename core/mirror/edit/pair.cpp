#include "mirror/edit/pair.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <string>
#include <utility>

#include "bytes/memory_sink.hpp"
#include "mirror/edit/dancer.hpp"
#include "vmd/rewrite.hpp"

namespace sugatami::mirror {
namespace {

using vmd::Record;

/// A body and its mirror image are nearest where it is nearest to the mirror, so one dancer tells all.
Pair measure(const Dancer& left, int last_frame, double spacing) {
  constexpr double tenths = 10;
  const std::vector<Landmark> landmarks = landmarks_of(left.figure());
  Pair pair{.spacing = spacing};
  float furthest = -static_cast<float>(spacing) / 2;
  for (int frame = 0; frame <= last_frame; ++frame) {
    const auto world = left.world(frame);
    for (const Landmark& landmark : landmarks) {
      if (const float edge = landmark.centre(world).x() + landmark.radius; edge > furthest) {
        furthest = edge;
        pair.closest_frame = frame;
      }
    }
  }
  pair.closest = std::max(0.F, -2 * furthest);
  pair.least_spacing = std::floor(tenths * (spacing + 2 * furthest) + 1.01) / tenths;
  return pair;
}

void write_with(const vmd::Motion& motion, const vmd::RecordTracks& bones, Sink& result) {
  vmd::Rewrite rewrite(motion);
  for (const vmd::RecordTracks& tracks :
       {bones, motion.tracks(Record::morph), motion.tracks(Record::camera), motion.tracks(Record::light)}) {
    for (const vmd::RecordTrack& track : std::views::values(tracks)) {
      rewrite.copy(track);
    }
  }
  for (const vmd::RecordPlace& key : motion.ik_keys) {
    rewrite.add(Record::ik_key, std::string(vmd::ik_record(motion.bytes, key)));
  }
  rewrite.write(result);
}

}  // namespace

Result<PairReport> mirror_pair(const Source& file, Sink& left, Sink& right, const Settings& settings,
                               const std::optional<model::Model>& rig, double spacing) {
  if (std::isnan(spacing) || spacing <= 0 || spacing > widest_spacing) {
    return refuse({.code = ErrorCode::bad_spacing, .limit = widest_spacing});
  }
  const auto found = inspect(file);
  if (found && (found->kind == FileKind::pose || found->keys.bone == 0)) {
    return refuse({.code = ErrorCode::pair_without_dancer});
  }
  const auto motion = found.and_then([&](const Report&) { return vmd::read_motion(file); });
  if (!motion) {
    return refuse(motion.error());
  }
  const std::array bones{motion->tracks(Record::bone)};
  const vmd::Switches switches(motion->bytes, motion->ik_keys);
  const Body body(rig, bones);
  const auto apart = static_cast<float>(spacing);
  const vmd::RecordTracks moved = body.shift(bones[0], -apart / 2 - Dancer(body, bones[0], switches).stands_at(0));

  MemorySink own;
  write_with(*motion, moved, own);
  auto report = mirror(MemorySource(own.bytes()), right, settings);
  if (!report) {
    return refuse(report.error());
  }
  own.copy_to(left);
  const Pair pair = measure(Dancer(body, moved, switches), motion->last_frame(), spacing);
  if (pair.closest == 0) {
    report->warnings.push_back({WarningCode::dancers_collide, static_cast<std::size_t>(pair.closest_frame)});
  }
  return PairReport{std::move(*report), pair};
}

}  // namespace sugatami::mirror
