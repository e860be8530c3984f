#include "capture/capture.hpp"

#include <algorithm>

#include "capture/fit/fit.hpp"
#include "capture/hands/hands.hpp"
#include "capture/image_size.hpp"
#include "capture/image_space.hpp"
#include "capture/plausibility.hpp"
#include "capture/reliability.hpp"
#include "capture/shots.hpp"
#include "capture/staging.hpp"
#include "capture/steadying.hpp"
#include "keypoints/clean/torso.hpp"
#include "keypoints/limits.hpp"
#include "math/series.hpp"

namespace sugatami::capture {
namespace {

using keypoints::Frame;

/// Builds a performance shot by shot.
class Capturer {
 public:
  Capturer(const keypoints::Clip& clip, const Settings& settings, std::span<const Frame> frames, Eigen::Vector2f size)
      : clip_(clip),
        weights_(settings.weights),
        lens_given_(settings.fov_degrees),
        tracked_focal_length_(focal_length_of(clip.camera_fov > 0 ? clip.camera_fov : usual_fov_degrees)),
        focal_length_(lens_given_ ? focal_length_of(*settings.fov_degrees) : tracked_focal_length_),
        progress_(&settings.on_progress),
        frame_count_(frame_at(frames.back().seconds) + 1),
        reliability_(frame_count_),
        performance_{.camera = {.image_size = size.cast<double>()},
                     .used_pose = clip.pose_source != keypoints::PoseSource::none && pose_matches_image(frames)} {}

  /// The frames lie between two of the film's own cuts. Once they are steadied, the dancer may still leap in them.
  void add_uncut(std::vector<Frame> frames) {
    steady(frames, tracked_focal_length_);
    drop_glimpses(frames);
    for (const std::span<const Frame> shot : split_into_shots(frames, find_breaks(frames))) {
      add_shot(shot);
    }
  }

  Result<Performance> finish() {
    if (performance_.samples.empty()) {
      return refuse({.code = ErrorCode::no_person});
    }
    if (reliability_.mostly_unexplained()) {
      return refuse({.code = ErrorCode::not_a_body});
    }
    performance_.samples.resize(frame_count_, performance_.samples.back());
    performance_.in_view = reliability_.in_view();
    performance_.unreliable = reliability_.spans();
    rest_unseen_parts(performance_.samples, performance_.in_view);
    progress_.report(1);
    return std::move(performance_);
  }

 private:
  void add_shot(std::span<const Frame> shot) {
    const std::size_t first = frame_at(shot.front().seconds);
    const std::size_t count = frame_at(shot.back().seconds) + 1 - first;
    const std::vector<Frame> frames = clean_samples({shot.begin(), shot.end()}, first, count);
    if (std::ranges::none_of(frames, keypoints::shows_torso)) {
      return;
    }
    const auto share = [&](std::size_t frame) {
      return static_cast<double>(frame) / static_cast<double>(frame_count_);
    };
    const Progress progress = progress_.part(share(first), share(first + count));
    const Viewing viewing{focal_length_, performance_.used_pose ? clip_.pose_source : keypoints::PoseSource::none};
    const Observed observed =
        observe(frames, viewing, shot.front().camera ? std::nullopt : std::optional(camera_moves_in(first, count)),
                progress.part(0, 0.5));
    const Fit fitted = fit(observed.observations, {focal_length_, lens_given_, weights_}, progress.part(0.5, 1));
    for (std::size_t i = 0; i < count; ++i) {
      if (!observed.observations[i].camera_known) {
        reliability_.add(Reason::camera_moved, frames[i].seconds, frames[i].seconds);
      }
    }
    std::vector<Sample> samples = on_stage(fitted.state, observed.observations);
    reliability_.add_shot(samples, fitted.state.shared.proportions(), frames, first);
    restore_views(samples, shot, frames);
    if (!performance_.samples.empty()) {
      reliability_.add(Reason::cut, shot.front().seconds, shot.front().seconds + joining_seconds);
    }
    append_shot(performance_.samples, samples, first);
    performance_.mended_swaps += observed.mended_swaps;
    if (count > longest_shot_) {
      longest_shot_ = count;
      describe(fitted, performance_.samples[first].view);
    }
  }

  /// Where the film showed the camera moving without saying how, in the frames of a shot.
  std::vector<bool> camera_moves_in(std::size_t first, std::size_t count) const {
    const auto within = [&](double seconds) {
      return static_cast<std::size_t>(std::clamp(std::round(seconds * frames_per_second) - static_cast<double>(first),
                                                 0.0, static_cast<double>(count)));
    };
    std::vector<bool> moving(count);
    for (const auto& [from, to] : clip_.camera_moves) {
      for (std::size_t i = within(from); i < within(to + 1 / frames_per_second); ++i) {
        moving[i] = true;
      }
    }
    return moving;
  }

  /// Gives the views their motion again, and their focal lengths in pixels.
  void restore_views(std::span<Sample> samples, std::span<const Frame> shot, std::span<const Frame> frames) const {
    for (std::size_t i = 0; i < samples.size(); ++i) {
      const keypoints::CameraMotion motion = motion_at(shot, frames[i].seconds);
      View& view = samples[i].view;
      view.rotation *= turn_of(motion, view.focal_length / tracked_focal_length_);
      view.focal_length *= motion.zoom * static_cast<float>(performance_.camera.image_size.maxCoeff());
    }
  }

  void describe(const Fit& fitted, const View& view) {
    const Shared& shared = fitted.state.shared;
    Camera& camera = performance_.camera;
    performance_.proportions = shared.proportions();
    camera.fov_degrees = fov_degrees_of(shared.focal_length());
    camera.fov_measured = fitted.lens_measured;
    camera.tilt_degrees = shared.values[tilt] / math::degree;
    camera.roll_degrees = shared.values[roll] / math::degree;
    camera.position = view.position.cast<double>();
  }

  const keypoints::Clip& clip_;
  Weights weights_;
  bool lens_given_;
  float tracked_focal_length_;
  float focal_length_;
  Progress progress_;
  std::size_t frame_count_;
  std::size_t longest_shot_ = 0;
  Reliability reliability_;
  Performance performance_;
};

}  // namespace

Result<Performance> capture(const keypoints::Clip& clip, const Settings& settings) {
  const Eigen::Vector2f size = image_size_of(clip);
  const std::vector<Frame> frames = in_image_space(clip, size);
  if (std::ranges::count_if(frames, keypoints::shows_torso) < 2) {
    return refuse({.code = ErrorCode::no_person});
  }
  if (frames.back().seconds > keypoints::max_minutes * 60) {
    return refuse({.code = ErrorCode::clip_too_long, .limit = keypoints::max_minutes});
  }
  if (!looks_like_a_body(frames)) {
    return refuse({.code = ErrorCode::not_a_body});
  }
  Capturer capturer(clip, settings, frames, size);
  for (const std::span<const Frame> uncut : split_into_shots(frames, clip.cuts)) {
    capturer.add_uncut({uncut.begin(), uncut.end()});
  }
  return capturer.finish().transform([&](Performance performance) { return with_hands(std::move(performance), clip); });
}

}  // namespace sugatami::capture
