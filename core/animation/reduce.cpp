#include "animation/reduce.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

#include "skeleton/rotation.hpp"

namespace sugatami::animation {
namespace {

using Eigen::Array4f;
using Eigen::Vector3f;
using skeleton::Transform;

constexpr float widest_turn = 2.5F;      // radians: a rotation plays the short way round, so a span stays under pi
constexpr float player_margin = 0.98F;   // of the tolerance: players solve the curve only to about 1e-5
constexpr float least_change = 1e-6F;    // below this a channel is level, and any curve plays the same
constexpr float rounding = 1e-6F;        // units or radians, which even a tolerance of 0 allows
constexpr float pull_to_linear = 1e-4F;  // settles a span that has fewer inner frames than the curve has unknowns

/// With its control points at thirds of the span, the curve is all but a cubic in time, and is linear in y1 and y2.
constexpr Curve thirds{42, 42, 85, 85};

/// From a span's first frame. As a rotation vector, what MMD plays is a straight line, and no distance is understated.
struct Change {
  Vector3f move;
  Vector3f turn;

  /// For each of the four curves.
  Array4f dot(const Change& other) const {
    return {move.x() * other.move.x(), move.y() * other.move.y(), move.z() * other.move.z(), turn.dot(other.turn)};
  }
};

/// A frame within a span.
struct Instant {
  float time;
  float weight1;
  float weight2;
};

/// Finds how far one span can go from a key. It keeps its buffers from one to the next.
class SpanFitter {
 public:
  SpanFitter(std::span<const Transform> frames, const Reduction& reduction) : frames_(frames), reduction_(reduction) {}

  /// The length doubles until it fails, and is then bisected.
  std::pair<std::size_t, Curves> reach(std::size_t from, std::size_t stop) {
    from_ = from;
    changes_.clear();
    std::pair<std::size_t, Curves> reached{1, {}};
    const std::size_t too_long = stop - from + 1;
    for (std::size_t failed = too_long; reached.first + 1 < failed;) {
      const std::size_t length =
          failed == too_long ? std::min(2 * reached.first, failed - 1) : (reached.first + failed) / 2;
      if (const auto curves = fit(length)) {
        reached = {length, *curves};
      } else {
        failed = length;
      }
    }
    return reached;
  }

 private:
  std::optional<Curves> fit(std::size_t length) {
    measure(length);
    const Change& whole = changes_[length];
    if (whole.turn.norm() > widest_turn) {
      return std::nullopt;
    }
    const auto [lift1, lift2] = best_lifts(whole);
    for (std::size_t i = 1; i < length; ++i) {
      const auto& [time, weight1, weight2] = instants_[i - 1];
      const Array4f progress = time + (weight1 * lift1 + weight2 * lift2) / Curve::full;
      const Change played{whole.move.cwiseProduct(progress.head<3>().matrix()), whole.turn * progress.w()};
      if ((length > reduction_.least_gap && !is_near(played, changes_[i])) || !is_allowed(played, i)) {
        return std::nullopt;
      }
    }
    Curves curves;
    for (int c = 0; c < std::ssize(curves); ++c) {
      if (lift1[c] != 0 || lift2[c] != 0) {
        curves[c] = {thirds.x1, static_cast<std::uint8_t>(thirds.y1 + lift1[c]), thirds.x2,
                     static_cast<std::uint8_t>(thirds.y2 + lift2[c])};
      }
    }
    return curves;
  }

  void measure(std::size_t length) {
    const Transform& first = frames_[from_];
    while (changes_.size() <= length) {
      const Transform& frame = frames_[from_ + changes_.size()];
      changes_.push_back(
          {frame.position - first.position, skeleton::rotation_vector(first.rotation.conjugate() * frame.rotation)});
    }
    instants_.clear();
    for (std::size_t i = 1; i < length; ++i) {
      const double time = static_cast<double>(i) / static_cast<double>(length);
      const auto [weight1, weight2] = thirds.weights_at(time);
      instants_.push_back({static_cast<float>(time), static_cast<float>(weight1), static_cast<float>(weight2)});
    }
  }

  bool is_near(const Change& played, const Change& wanted) const {
    return (played.move - wanted.move).norm() <= player_margin * reduction_.tolerance.position + rounding &&
           (played.turn - wanted.turn).norm() <= player_margin * reduction_.tolerance.rotation + rounding;
  }

  bool is_allowed(const Change& played, std::size_t offset) const {
    const Transform& first = frames_[from_];
    return !reduction_.allows ||
           reduction_.allows(from_ + offset, {first.rotation * skeleton::from_rotation_vector(played.turn),
                                              first.position + played.move});
  }

  /// How far to lift y1 and y2 off the diagonal, by least squares, in whole steps that stay within the square.
  std::array<Array4f, 2> best_lifts(const Change& whole) const {
    const Array4f squared_change = whole.dot(whole);
    float w11 = pull_to_linear;
    float w12 = 0;
    float w22 = pull_to_linear;
    Array4f pull1 = Array4f::Zero();
    Array4f pull2 = Array4f::Zero();
    for (std::size_t i = 0; i < instants_.size(); ++i) {
      const auto& [time, weight1, weight2] = instants_[i];
      const Array4f bulge = changes_[i + 1].dot(whole) - time * squared_change;
      w11 += weight1 * weight1;
      w12 += weight1 * weight2;
      w22 += weight2 * weight2;
      pull1 += weight1 * bulge;
      pull2 += weight2 * bulge;
    }
    const Array4f scale = (squared_change > least_change * least_change).select(Curve::full / squared_change, 0);
    const Array4f b1 = pull1 * scale;
    const Array4f b2 = pull2 * scale;
    const auto allowed = [](const Array4f& lift, float from) -> Array4f {
      return lift.rint().max(-from).min(Curve::full - from);
    };
    // Each lift in turn makes up for the rounding and clamping of the other.
    const Array4f guess = allowed((w22 * b1 - w12 * b2) / (w11 * w22 - w12 * w12), thirds.y1);
    const Array4f second = allowed((b2 - w12 * guess) / w22, thirds.y2);
    return {allowed((b1 - w12 * second) / w11, thirds.y1), second};
  }

  std::span<const Transform> frames_;
  const Reduction& reduction_;
  std::size_t from_ = 0;
  std::vector<Change> changes_;
  std::vector<Instant> instants_;
};

}  // namespace

Keys reduce(std::span<const Transform> frames, const Reduction& reduction) {
  Keys keys;
  const auto add = [&](std::size_t index, const Curves& curves) {
    Eigen::Quaternionf rotation = frames[index].rotation;
    // A player that blends the four numbers as they are still goes the short way.
    if (!keys.empty() && rotation.dot(keys.back().rotation) < 0) {
      rotation.coeffs() = -rotation.coeffs();
    }
    keys.push_back({reduction.start + static_cast<std::uint32_t>(index), frames[index].position, rotation, curves});
  };
  if (!frames.empty()) {
    add(0, {});
  }
  SpanFitter fitter(frames, reduction);
  const bool keeps_all = reduction.tolerance.position == 0 && reduction.tolerance.rotation == 0;
  for (std::size_t at = 0, stop = 1; stop < frames.size(); ++stop) {
    const bool is_key = keeps_all || stop + 1 == frames.size() || (!reduction.pinned.empty() && reduction.pinned[stop]);
    while (is_key && at < stop) {
      const auto [length, curves] = fitter.reach(at, stop);
      at += length;
      add(at, curves);
    }
  }
  return keys;
}

}  // namespace sugatami::animation
