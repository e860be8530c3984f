#include "vmd/thin.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>

namespace sugatami::vmd {
namespace {

constexpr float widest_turn = 2.5F;      // radians: a rotation plays the short way round, so a span stays under pi
constexpr float player_margin = 0.98F;   // of the tolerance: players solve the curve only to about 1e-5
constexpr float least_change = 1e-6F;    // below this a channel is level, and any curve plays the same
constexpr float pull_to_linear = 1e-4F;  // settles a span that has fewer inner frames than the curve has unknowns

/// With its control points at thirds of the span, the curve is all but a cubic in time, and is linear in y1 and y2.
constexpr Curve thirds{42, 42, 85, 85};

/// The two angles share one curve, so each takes the sum of both.
Channels by_curve(Channels values) {
  values.tail<2>().setConstant(values.tail<2>().sum());
  return values;
}

/// Fits spans, and keeps its buffer from one to the next.
class SpanFitter {
 public:
  explicit SpanFitter(float tolerance) : allowed_(player_margin * tolerance) {}

  /// The curves from the first frame to the last, if they keep those between within the tolerance.
  std::optional<Curves> fit(std::span<const Channels> frames) {
    const Channels change = frames.back() - frames.front();
    // A rotation plays along a great circle, which strays this far from an even change of both angles.
    const float shortcut = std::abs(change.tail<2>().prod()) / 8;
    if (change.tail<2>().abs().sum() > widest_turn) {
      return std::nullopt;
    }
    measure(frames, change);
    const auto [lift1, lift2] = best_lifts(change);
    const Channels step = change / Curve::full;
    for (const auto& [bulge, weight1, weight2] : inner_) {
      const Channels miss = (bulge - step * (weight1 * lift1 + weight2 * lift2)).square();
      if (std::sqrt(miss.head<3>().sum()) > allowed_ || std::sqrt(miss.tail<2>().sum()) + shortcut > allowed_) {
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

 private:
  struct InnerFrame {
    Channels bulge;  ///< From the straight line between the span's ends.
    float weight1;
    float weight2;
  };

  void measure(std::span<const Channels> frames, const Channels& change) {
    inner_.clear();
    for (std::size_t i = 1; i + 1 < frames.size(); ++i) {
      const double time = static_cast<double>(i) / static_cast<double>(frames.size() - 1);
      const auto [weight1, weight2] = thirds.weights_at(time);
      inner_.push_back({frames[i] - frames.front() - static_cast<float>(time) * change, static_cast<float>(weight1),
                        static_cast<float>(weight2)});
    }
  }

  /// How far to lift y1 and y2 off the diagonal, by least squares, in whole steps that stay within the square.
  std::array<Channels, 2> best_lifts(const Channels& change) const {
    float w11 = pull_to_linear;
    float w12 = 0;
    float w22 = pull_to_linear;
    Channels pull1 = Channels::Zero();
    Channels pull2 = Channels::Zero();
    for (const auto& [bulge, weight1, weight2] : inner_) {
      w11 += weight1 * weight1;
      w12 += weight1 * weight2;
      w22 += weight2 * weight2;
      pull1 += weight1 * bulge;
      pull2 += weight2 * bulge;
    }
    const Channels along1 = by_curve(pull1 * change);
    const Channels along2 = by_curve(pull2 * change);
    const Channels squared_change = by_curve(change.square());
    const auto lifts_of = [&](int c) -> std::array<float, 2> {
      if (squared_change[c] < least_change * least_change) {
        return {};
      }
      const float b1 = along1[c] * Curve::full / squared_change[c];
      const float b2 = along2[c] * Curve::full / squared_change[c];
      const auto allowed = [](float lift, float from) {
        return std::clamp(std::rint(lift), -from, Curve::full - from);
      };
      // Each lift in turn makes up for the rounding and clamping of the other.
      const float guess = allowed((w22 * b1 - w12 * b2) / (w11 * w22 - w12 * w12), thirds.y1);
      const float second = allowed((b2 - w12 * guess) / w22, thirds.y2);
      return {allowed((b1 - w12 * second) / w11, thirds.y1), second};
    };
    std::array<Channels, 2> lifts;
    for (int c = 0; c < Channels::SizeAtCompileTime; ++c) {
      const auto [first, second] = lifts_of(c);
      lifts[0][c] = first;
      lifts[1][c] = second;
    }
    return lifts;
  }

  float allowed_;
  std::vector<InnerFrame> inner_;
};

/// A far knot that one span reaches from the first frame: the reach doubles until it fails, and is then bisected.
Knot reach(SpanFitter& fitter, std::span<const Channels> frames) {
  Knot reached{.index = 1};
  std::size_t failed = frames.size();
  while (reached.index + 1 < failed) {
    const std::size_t index =
        failed == frames.size() ? std::min(2 * reached.index, failed - 1) : (reached.index + failed) / 2;
    if (const auto curves = fitter.fit(frames.first(index + 1))) {
      reached = {index, *curves};
    } else {
      failed = index;
    }
  }
  return reached;
}

}  // namespace

std::vector<Knot> thin(std::span<const Channels> frames, float tolerance, const std::vector<bool>& pinned) {
  SpanFitter fitter(tolerance);
  std::vector<Knot> knots(frames.empty() ? 0 : 1);
  for (std::size_t stop = 1; stop < frames.size(); ++stop) {
    const bool is_knot = tolerance == 0 || stop + 1 == frames.size() || (!pinned.empty() && pinned[stop]);
    while (is_knot && knots.back().index < stop) {
      const std::size_t from = knots.back().index;
      const Knot next = reach(fitter, frames.subspan(from, stop - from + 1));
      knots.push_back({from + next.index, next.curves});
    }
  }
  return knots;
}

}  // namespace sugatami::vmd
