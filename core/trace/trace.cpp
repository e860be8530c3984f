#include "trace/trace.hpp"

#include <algorithm>
#include <cstdint>

#include "capture/capture.hpp"
#include "center/merge.hpp"
#include "retarget/camera.hpp"
#include "retarget/retarget.hpp"
#include "trace/describe.hpp"
#include "trace/edits.hpp"
#include "vmd/splice.hpp"

namespace sugatami::trace {
namespace {

using retarget::Rig;
using enum skeleton::Standard;

constexpr float few_keys_looseness = 3;
constexpr std::size_t few_keys_gap = 3;  // frames

/// What either method gives.
struct Movement {
  std::vector<Eigen::Vector3f> track{};  ///< The hips' move from their rest, in model units.
  retarget::BoneKeys bones{};
  std::vector<capture::Sample> samples{};  ///< The solver's only, as is the camera.
  std::string camera{};
};

Result<keypoints::Clip> clip_of(const keypoints::Recording& recording, const Settings& settings) {
  keypoints::ClipSettings clip = settings.clip;
  if (settings.speed != 1) {
    clip.frame_rate = keypoints::frame_rate_of(recording, clip) / settings.speed;
  }
  return keypoints::make_clip(recording, clip);
}

/// A start frame or a leg length from a file has the same limits as the user's.
Result<void> check_figures(const Report& report) {
  return check({.leg_length = report.leg_length.value,
                .start = static_cast<std::size_t>(std::min<double>(report.first_frame.value, UINT32_MAX))});
}

/// A model with no legs is a stage or a prop, and says nothing of the dancer's bones.
const model::Model* dancer_model(const Settings& settings) {
  return settings.model && settings.model->leg_length() > 0 ? &*settings.model : nullptr;
}

Rig rig_for(const Settings& settings, Report& report) {
  const auto leg_length = static_cast<float>(report.leg_length.value);
  Rig rig = dancer_model(settings) ? Rig(*settings.model, leg_length) : Rig(leg_length);
  if (!rig.has(center)) {
    report.warnings.push_back({WarningCode::model_without_center});
    rig.add(center);
  }
  if (report.scope != Scope::center_only && !rig.has(left_leg_ik) && !rig.has(right_leg_ik)) {
    report.warnings.push_back({WarningCode::model_without_leg_ik});
  }
  if (settings.groove.value_or(settings.model && settings.model->find_bone("グルーブ") != nullptr)) {
    rig.add(groove);
  }
  return rig;
}

retarget::Keying keying_for(const Settings& settings, const Report& report) {
  retarget::Keying keying{.start = static_cast<std::uint32_t>(report.first_frame.value)};
  if (settings.tolerance) {
    keying.looseness = static_cast<float>(*settings.tolerance / retarget::center_tolerance);
  } else if (settings.keys == Density::all) {
    keying.looseness = 0;
  } else if (settings.keys == Density::few) {
    keying = {keying.start, few_keys_looseness, few_keys_gap};
  }
  return keying;
}

Movement from_performance(capture::Performance performance, const Rig& rig, const Settings& settings, Report& report) {
  if (settings.flipped) {
    flip(performance);
  }
  edit_contacts(performance, settings.contacts);
  describe_performance(report, performance, settings);

  const retarget::Keying keying = keying_for(settings, report);
  const retarget::Dancer dancer(performance);
  const retarget::Footwork footwork = footwork_of(dancer, rig);
  Movement movement;
  for (const Eigen::Vector3f& hips : footwork.hips) {
    movement.track.emplace_back(hips - rig.middle(left_leg));
  }
  if (report.scope == Scope::center_only) {
    movement.bones = center_alone(movement.track, rig, keying);
  } else {
    const auto write = report.scope == Scope::whole_body ? retarget::whole_body : retarget::center_and_feet;
    movement.bones = write(dancer, footwork, rig, keying);
  }
  if (settings.camera) {
    movement.camera = vmd::camera_motion(camera_keys(dancer, rig, keying.start));
  }
  movement.samples = std::move(performance.samples);
  return movement;
}

Result<Movement> by_triangle(const keypoints::Clip& clip, const Rig& rig, const Settings& settings, Report& report) {
  const double torso = center::standard_torso_length * report.leg_length.value / skeleton::standard_leg_length;
  return center::follow_triangle(clip, settings.triangle, torso).transform([&](center::TriangleTrack found) {
    report.triangle = found.report;
    report.unreliable = std::move(found.unreliable);
    report.warnings.insert(report.warnings.end(), found.warnings.begin(), found.warnings.end());
    for (Eigen::Vector3f& position : found.positions) {
      position.x() *= settings.flipped ? -1 : 1;
    }
    return Movement{found.positions, center_alone(found.positions, rig, keying_for(settings, report))};
  });
}

center::Takes what_a_dance_takes(const Settings& settings, Scope scope) {
  if (scope == Scope::whole_body) {
    return center::Takes::body;
  }
  return settings.steps && scope == Scope::center_and_feet ? center::Takes::steps : center::Takes::track;
}

}  // namespace

Result<capture::Performance> solve(const keypoints::Clip& clip, std::optional<double> fov_degrees) {
  return capture::capture(clip, {.fov_degrees = fov_degrees});
}

Result<Traced> trace(const keypoints::Recording& recording, Sink& result, const Settings& settings, const Into& into,
                     const Solver& solver) {
  const Result<keypoints::Clip> clip = check(settings).and_then([&] { return clip_of(recording, settings); });
  if (!clip) {
    return refuse(clip.error());
  }
  Report report = describe_input(recording, *clip, settings);
  if (const Result<void> checked = check_figures(report); !checked) {
    return refuse(checked.error());
  }
  Rig rig = rig_for(settings, report);

  const model::Model* model = dancer_model(settings);
  const std::string blank_bytes = vmd::empty_motion(model && !model->name.empty() ? model->name : "Sugatami");
  const MemorySource blank(blank_bytes);
  const Source& base = into.file ? *into.file : blank;
  const center::Takes takes = into.file ? what_a_dance_takes(settings, report.scope) : center::Takes::body;
  Result<center::Dance> dance = center::Dance::read(base, rig, model != nullptr, takes);
  if (!dance) {
    dance.error().file = into.name;
    return refuse(std::move(dance.error()));
  }
  report.groove = settings.groove.value_or(settings.model ? rig.has(groove) : !dance->keys(groove).empty());
  report.groove ? rig.add(groove) : rig.remove(groove);

  Result<Movement> movement =
      settings.method == Method::triangle
          ? by_triangle(*clip, rig, settings, report)
          : solver(*clip, settings.fov_degrees).transform([&](capture::Performance performance) {
              return from_performance(std::move(performance), rig, settings, report);
            });
  if (!movement) {
    return refuse(std::move(movement.error()));
  }
  const retarget::Keying keying = keying_for(settings, report);
  report.tolerance = settings.tolerance.value_or(keying.looseness * retarget::center_tolerance);

  const center::Merged merged =
      merge(*dance, base, rig,
            {movement->track, std::move(movement->bones), keying.start, static_cast<float>(report.tolerance)});
  report.warnings.insert(report.warnings.end(), merged.warnings.begin(), merged.warnings.end());
  describe_output(report, movement->track.size(), merged.bones,
                  vmd::splice(base, dance->extract(), merged.bones, result, merged.switches));
  return Traced{std::move(report), make_track(*clip, movement->track, movement->samples, merged.bones),
                std::move(movement->camera)};
}

}  // namespace sugatami::trace
