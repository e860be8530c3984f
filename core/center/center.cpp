#include "center/center.hpp"

#include <algorithm>

#include "center/bone_names.hpp"
#include "center/keying.hpp"
#include "center/merge.hpp"
#include "center/solver/picture.hpp"
#include "center/triangle.hpp"
#include "text/cp932.hpp"
#include "vmd/splice.hpp"

namespace sugatami::center {
namespace {

/// What either method finds.
struct Movement {
  std::vector<Eigen::Vector3f> positions{};  ///< Model units.
  std::vector<Stance> stances{};             ///< The solver's only.
};

Report describe_input(const keypoints::Recording& recording, const keypoints::Clip& clip, const Settings& settings) {
  Report report{
      .format = recording.format,
      .layout = recording.layout,
      .has_3d = clip.pose_source != keypoints::PoseSource::none,
      .input_frames = recording.frame_count,
      .frame_rate = first_of(settings.clip.frame_rate, recording.frame_rate, keypoints::default_frame_rate),
      .image_size = picture_size(clip).cast<double>(),
      .person = settings.clip.person,
      .method = settings.method,
      .leg_length =
          first_of(settings.leg_length, settings.model.value_or(TargetModel{}).leg_length, standard_leg_length),
      .first_frame = first_of(settings.start, recording.start_frame, 0),
      .tolerance = settings.tolerance.value_or(default_tolerance),
      .warnings = recording.warnings,
  };
  report.seconds = clip.frames.back().seconds + 1 / report.frame_rate.value;
  report.people = candidates_in(recording, report.image_size.cast<float>());
  if (clip.image_size) {
    report.image_size_basis = settings.clip.image_size ? Basis::given : Basis::file;
  }
  if (settings.model && report.leg_length.basis == Basis::assumed) {
    report.warnings.push_back({WarningCode::model_without_legs});
  }
  return report;
}

Result<Movement> by_solver(const keypoints::Clip& clip, const Settings& settings, Report& report) {
  Result<Solution> solution = solve(clip, {.fov_degrees = settings.fov_degrees});
  if (!solution) {
    return refuse(std::move(solution.error()));
  }
  const double leg = report.leg_length.value;
  const Camera& camera = solution->camera;
  report.solver = {.fov_degrees = {settings.fov_degrees.value_or(camera.fov_degrees),
                                   settings.fov_degrees ? Basis::given : Basis::estimated},
                   .tilt_degrees = camera.tilt_degrees,
                   .roll_degrees = camera.roll_degrees,
                   .camera_position = camera.position * leg,
                   .torso_length = solution->torso_length * leg,
                   .hip_width = solution->hip_width * leg,
                   .mended_swaps = solution->mended_swaps};
  report.unreliable = std::move(solution->unreliable);
  if (!clip.image_size) {
    report.warnings.push_back({WarningCode::image_size_assumed});
  }
  if (report.has_3d && !solution->used_pose) {
    report.warnings.push_back({WarningCode::pose_set_aside});
    report.has_3d = false;
  }
  if (!solution->legs_in_view) {
    report.warnings.push_back({WarningCode::legs_out_of_view});
    trail_feet(solution->frames);
  }
  Movement movement{.stances = std::move(solution->frames)};
  for (const Stance& stance : movement.stances) {
    movement.positions.emplace_back(stance.hips * static_cast<float>(leg));
  }
  return movement;
}

Result<Movement> by_triangle(const keypoints::Clip& clip, const Settings& settings, Report& report) {
  const double torso = standard_torso_length * report.leg_length.value / standard_leg_length;
  Result<TriangleTrack> track = follow_triangle(clip, settings.triangle, torso);
  if (!track) {
    return refuse(std::move(track.error()));
  }
  report.triangle = track->report;
  report.unreliable = std::move(track->unreliable);
  for (Warning& warning : track->warnings) {
    report.warnings.push_back(std::move(warning));
  }
  return Movement{.positions = std::move(track->positions)};
}

/// The bones of a motion that has nothing but the track. With no stances it has neither feet nor facing.
std::vector<vmd::BoneTrack> bones_alone(const vmd::Extract& blank, std::span<const Eigen::Vector3f> positions,
                                        std::span<const Stance> stances, float leg_length, const Keying& keying) {
  std::vector<vmd::BoneTrack> bones;
  const auto add = [&](StandardBone bone, vmd::BoneKeys keys) {
    bones.push_back({bone_in(blank, bone).name, std::move(keys)});
  };
  add(StandardBone::center, body_keys(positions, stances, center_share(keying), keying.start));
  if (keying.groove) {
    add(StandardBone::groove, body_keys(positions, {}, groove_share(keying), keying.start));
  }
  for (std::size_t side = 0; side < foot_ik_bones.size() && !stances.empty(); ++side) {
    add(foot_ik_bones[side], foot_keys(stances, side, leg_length, keying));
  }
  return bones;
}

void describe_output(Report& report, std::size_t frames, std::span<const vmd::BoneTrack> bones,
                     const vmd::KeyCounts& counts) {
  const auto start = static_cast<std::size_t>(report.first_frame.value);
  report.last_frame = start + frames - 1;
  for (UnreliableSpan& span : report.unreliable) {
    span.first += start;
    span.last += start;
  }
  if (!report.unreliable.empty()) {
    report.warnings.push_back({WarningCode::unreliable_spans, report.unreliable.size()});
  }
  for (const vmd::BoneTrack& bone : bones) {
    report.bones.push_back({cp932::decode(bone.name), bone.keys.size()});
  }
  for (Warning& warning : vmd::warn_of_limits(counts)) {
    report.warnings.push_back(std::move(warning));
  }
}

}  // namespace

Result<Computed> compute(const keypoints::Recording& recording, Sink& result, const Settings& settings,
                         const Into& into) {
  const std::string blank_bytes = vmd::empty_motion("Sugatami");
  const MemorySource blank(blank_bytes);
  const Source& base = into.file ? *into.file : blank;
  Result<vmd::Extract> dance = read_dance(base);
  if (!dance) {
    dance.error().file = into.name;
    return refuse(std::move(dance.error()));
  }
  const Result<keypoints::Clip> clip = keypoints::make_clip(recording, settings.clip);
  if (!clip) {
    return refuse(clip.error());
  }
  Report report = describe_input(recording, *clip, settings);

  // A start frame or a leg length from a file has the same limits as the user's.
  Settings in_effect = settings;
  in_effect.start = settings.start ? settings.start : std::optional<std::size_t>(recording.start_frame);
  in_effect.leg_length = report.leg_length.value;
  const Result<Movement> movement = check(in_effect).and_then(
      [&] { return (settings.method == Method::solver ? by_solver : by_triangle)(*clip, settings, report); });
  if (!movement) {
    return refuse(movement.error());
  }
  const auto& [positions, stances] = *movement;

  report.groove = settings.groove.value_or(settings.model ? settings.model->has_groove
                                                          : !bone_in(*dance, StandardBone::groove).keys.empty());
  const Keying keying{static_cast<std::uint32_t>(report.first_frame.value), static_cast<float>(report.tolerance),
                      report.groove};
  const auto leg = static_cast<float>(report.leg_length.value);
  const std::vector<vmd::BoneTrack> bones =
      into.file ? merge(*dance, positions, leg, keying, report.warnings)
                : bones_alone(*dance, positions, std::span(stances).first(settings.center_only ? 0 : stances.size()),
                              leg, keying);
  describe_output(report, positions.size(), bones, vmd::splice(base, *dance, bones, result));
  return Computed{std::move(report), make_track(*clip, positions, stances)};
}

}  // namespace sugatami::center
