#include "trace/describe.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "capture/image_size.hpp"
#include "skeleton/standard.hpp"
#include "text/cp932.hpp"
#include "trace/track.hpp"

namespace sugatami::trace {
namespace {

using skeleton::Standard;

std::optional<double> start_in_files(const keypoints::Recording& recording, const Settings& settings) {
  if (!settings.keep_time || recording.timestamps.empty()) {
    return recording.start_frame;
  }
  const double rate = keypoints::frame_rate_of(recording, settings.clip);
  const double seconds = recording.first_timestamp * settings.speed * recording.frame_rate.value_or(rate) / rate;
  return std::round(std::max(seconds, 0.0) * capture::frames_per_second);
}

std::vector<std::string> unseen_parts(const capture::InView& in_view) {
  std::vector<std::string> names;
  for (const auto& [seen, bone] :
       {std::pair(in_view.head, Standard::head), std::pair(in_view.arms[0], Standard::left_arm),
        std::pair(in_view.arms[1], Standard::right_arm)}) {
    if (!seen) {
      names.push_back(cp932::decode(skeleton::name_of(bone)));
    }
  }
  return names;
}

}  // namespace

Report describe_input(const keypoints::Recording& recording, const keypoints::Clip& clip, const Settings& settings) {
  Report report{
      .format = recording.format,
      .layout = recording.layout,
      .has_3d = clip.pose_source != keypoints::PoseSource::none,
      .input_frames = recording.frame_count,
      .frame_rate = first_of(settings.clip.frame_rate, recording.frame_rate, keypoints::default_frame_rate),
      .image_size = capture::image_size_of(clip).cast<double>(),
      .person = settings.clip.person,
      .method = settings.method,
      .scope = settings.method == Method::triangle ? Scope::center_only : settings.scope,
      .leg_length = first_of(settings.leg_length, settings.model.and_then(&model::Model::leg_length),
                             skeleton::standard_leg_length),
      .first_frame = first_of(settings.start, start_in_files(recording, settings), 0),
      .warnings = recording.warnings,
  };
  report.seconds = clip.frames.back().seconds + settings.speed / report.frame_rate.value;
  report.people = candidates_in(recording, report.image_size.cast<float>());
  if (clip.image_size) {
    report.image_size_basis = settings.clip.image_size ? Basis::given : Basis::file;
  }
  if (settings.model && report.leg_length.basis == Basis::assumed) {
    report.warnings.push_back({WarningCode::model_without_legs});
  }
  return report;
}

void describe_performance(Report& report, const capture::Performance& performance, const Settings& settings) {
  const double leg = report.leg_length.value;
  const capture::Camera& camera = performance.camera;
  const Figure lens{camera.fov_degrees, camera.fov_measured ? Basis::estimated : Basis::assumed};
  report.solver = {.fov_degrees = settings.fov_degrees ? Figure{*settings.fov_degrees, Basis::given} : lens,
                   .tilt_degrees = camera.tilt_degrees,
                   .roll_degrees = camera.roll_degrees,
                   .camera_position = camera.position * leg,
                   .torso_length = performance.proportions.trunk * leg,
                   .hip_width = performance.proportions.hip_width * leg,
                   .mended_swaps = performance.mended_swaps};
  report.unreliable = performance.unreliable;
  if (report.image_size_basis == Basis::assumed) {
    report.warnings.push_back({WarningCode::image_size_assumed});
  }
  if (report.has_3d && !performance.used_pose) {
    report.warnings.push_back({WarningCode::pose_set_aside});
    report.has_3d = false;
  }
  if (!performance.in_view.legs) {
    report.warnings.push_back({WarningCode::legs_out_of_view});
  }
  if (report.scope == Scope::whole_body) {
    warn_about(report.warnings, WarningCode::parts_out_of_view, unseen_parts(performance.in_view));
  }
}

void describe_output(Report& report, std::size_t frames, std::span<const animation::Track> bones,
                     const vmd::KeyCounts& counts) {
  const auto start = static_cast<std::size_t>(report.first_frame.value);
  report.last_frame = start + frames - 1;
  std::vector<bool> unreliable(frames);
  for (capture::UnreliableSpan& span : report.unreliable) {
    for (std::size_t i = span.first; i <= span.last && i < frames; ++i) {
      unreliable[i] = true;
    }
    span.first += start;
    span.last += start;
  }
  report.unreliable_share = static_cast<double>(std::ranges::count(unreliable, true)) / static_cast<double>(frames);
  if (!report.unreliable.empty()) {
    report.warnings.push_back({WarningCode::unreliable_spans, report.unreliable.size()});
  }
  for (const animation::Track& bone : bones) {
    report.bones.push_back({cp932::decode(bone.name), bone.keys.size()});
  }
  for (Warning& warning : vmd::warn_of_limits(counts)) {
    report.warnings.push_back(std::move(warning));
  }
}

}  // namespace sugatami::trace
