#include "center/triangle.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "center/upright.hpp"

namespace sugatami::center {
namespace {

using capture::frame_at;
using capture::UnreliableSpan;
using Eigen::Vector2d;
using keypoints::Joint;

constexpr std::array corners{Joint::neck, Joint::right_hip, Joint::left_hip};
constexpr double least_area = 1e-6;        // square pixels or metres
constexpr double least_torso = 1e-3;       // pixels
constexpr double farthest = 1e5;           // model units
constexpr double longest_sound_gap = 0.5;  // seconds

/// One point through time, straight across its gaps and still beyond its ends.
class Path {
 public:
  void add(double seconds, const Eigen::Vector2f& point) { known_.push_back({seconds, point.cast<double>()}); }
  bool empty() const { return known_.empty(); }

  Vector2d at(double seconds) const {
    const auto next = std::ranges::upper_bound(known_, seconds, {}, &Known::seconds);
    if (next == known_.begin() || next == known_.end()) {
      return (next == known_.end() ? known_.back() : *next).point;
    }
    const Known& last = *(next - 1);
    return last.point + (next->point - last.point) * (seconds - last.seconds) / (next->seconds - last.seconds);
  }

 private:
  struct Known {
    double seconds;
    Vector2d point;
  };
  std::vector<Known> known_;
};

struct Triangle {
  Vector2d neck;
  Vector2d right;
  Vector2d left;

  Vector2d hips() const { return (right + left) / 2; }
  double area() const {
    const Vector2d a = right - neck;
    const Vector2d b = left - neck;
    return std::abs(a.x() * b.y() - a.y() * b.x()) / 2;
  }
};

struct Paths : std::array<Path, corners.size()> {
  bool complete() const { return std::ranges::none_of(*this, &Path::empty); }
  Triangle at(double seconds) const { return {(*this)[0].at(seconds), (*this)[1].at(seconds), (*this)[2].at(seconds)}; }
};

std::vector<UnreliableSpan> long_gaps(const keypoints::Clip& clip) {
  std::vector<UnreliableSpan> gaps;
  double last_seen = 0;
  for (const keypoints::Frame& frame : clip.frames) {
    if (shows_triangle(frame) || &frame == &clip.frames.back()) {
      if (frame.seconds - last_seen > longest_sound_gap) {
        gaps.push_back({frame_at(last_seen), frame_at(frame.seconds), capture::Reason::dancer_lost});
      }
      last_seen = frame.seconds;
    }
  }
  return gaps;
}

}  // namespace

Result<TriangleTrack> follow_triangle(const keypoints::Clip& clip, const TriangleSettings& settings,
                                      double torso_length) {
  if (std::ranges::count_if(clip.frames, shows_triangle) < 2) {
    return refuse({.code = ErrorCode::no_person});
  }
  const std::size_t upright = settings.upright ? *settings.upright : find_upright(clip);
  if (upright >= clip.frames.size()) {
    return refuse({.code = ErrorCode::bad_upright, .count = clip.frames.size()});
  }
  Paths image;
  Paths front;
  for (const keypoints::Frame& frame : clip.frames) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
      if (frame.image[corners[i]].seen()) {
        image[i].add(frame.seconds, frame.image[corners[i]].pixel);
      }
      if (frame.pose[corners[i]].known) {
        front[i].add(frame.seconds, frame.pose[corners[i]].position.head<2>());
      }
    }
  }

  const Triangle origin = image.at(clip.frames[upright].seconds);
  const double origin_front_area = front.complete() ? front.at(clip.frames[upright].seconds).area() : 0;
  const double torso_pixels = (origin.neck - origin.hips()).norm();
  const double xy_scale = settings.xy_scale.value_or(torso_pixels > least_torso ? torso_length / torso_pixels : 0);
  const auto basis = [](bool given) { return given ? Basis::given : Basis::estimated; };
  TriangleTrack track{.report = {.upright = {static_cast<double>(upright), basis(settings.upright.has_value())},
                                 .xy_scale = {xy_scale, basis(settings.xy_scale.has_value())},
                                 .z_scale = first_of(settings.z_scale, {}, default_z_scale)},
                      .unreliable = long_gaps(clip)};
  const bool has_area = origin.area() > least_area;
  const bool has_front = origin_front_area > least_area;
  if (!has_area || !has_front) {
    track.warnings.push_back({has_area ? WarningCode::triangle_without_3d : WarningCode::triangle_degenerate});
  }

  for (std::size_t i = 0; i <= frame_at(clip.frames.back().seconds); ++i) {
    const double seconds = static_cast<double>(i) / capture::frames_per_second;
    const Triangle now = image.at(seconds);
    const double facing = has_front ? front.at(seconds).area() / origin_front_area : 1;
    const double shrinking = has_area ? 1 - now.area() / origin.area() : 0;
    const Eigen::Array3d position(((now.neck.x() + now.right.x() + now.left.x()) / 3 - origin.neck.x()) * xy_scale,
                                  (origin.hips().y() - now.hips().y()) * xy_scale,
                                  facing * shrinking * track.report.z_scale.value);
    track.positions.emplace_back(position.max(-farthest).min(farthest).cast<float>());
  }
  return track;
}

}  // namespace sugatami::center
