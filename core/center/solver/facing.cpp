#include "center/solver/facing.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <optional>

#include "center/solver/series.hpp"
#include "center/solver/sighting.hpp"

namespace sugatami::center {
namespace {

constexpr int heading_count = 24;
constexpr int widest_turn = 4;         // headings in one moment
constexpr float turning_cost = 0.95F;  // of one heading in one moment, squared

// How far each cue sticks out in front, and how loosely, in legs.
constexpr float span_spread = 0.1F;
constexpr float nose_ahead = 0.2F;
constexpr float nose_spread = 0.075F;
constexpr float ear_aside = 0.08F;
constexpr float wrist_ahead = 0.12F;  // of the elbow
constexpr float wrist_spread = 0.2F;
constexpr float toe_ahead = 0.18F;
constexpr float toe_spread = 0.12F;
constexpr float knee_cue_spread = 0.17F;

constexpr float frontal_share = 0.85F;  // the quantile at which a span is taken to be unforeshortened
constexpr float narrowest_span = 0.7F;  // of the usual one
constexpr float greatest_cue_cost = 8;

using Costs = Eigen::Array<float, heading_count, 1>;

float heading_at(int index) { return 2 * pi * static_cast<float>(index) / heading_count; }

/// Reads how far one joint is from another along a direction of the image, in legs.
struct Ruler {
  const Moment& moment;
  Vector2f direction;

  std::optional<float> operator()(Joint joint, Joint from) const {
    const auto& a = moment.seen.image[joint];
    const auto& b = moment.seen.image[from];
    return a.seen() && b.seen() ? std::optional(direction.dot(a.pixel - b.pixel) / moment.apparent_leg) : std::nullopt;
  }
};

/// The span when the dancer faces the camera, which may never happen.
float full_span(const Scene& scene, const Vector2f& across, Pair pair, float usual_span) {
  std::vector<float> spans;
  for (const Moment& moment : scene.moments) {
    if (const auto span = Ruler{moment, across}(joint_of(pair, left), joint_of(pair, right))) {
      spans.push_back(std::abs(*span));
    }
  }
  return std::max(quantile(std::move(spans), frontal_share), narrowest_span * usual_span);
}

Costs heading_costs(const Ruler& ruler, const std::array<float, 2>& spans) {
  static const Costs headings = Costs::NullaryExpr([](Eigen::Index i) { return heading_at(static_cast<int>(i)); });
  static const Costs leftward = headings.cos();
  static const Costs forward = -headings.sin();
  Costs costs = Costs::Zero();
  const auto expect = [&](std::optional<float> measured, const Costs& expected, float spread) {
    if (measured) {
      // Half the square at first, levelling off so that no one cue decides.
      const Costs squared = ((expected - *measured) / spread).square();
      costs += squared / (2 + squared / greatest_cue_cost);
    }
  };
  for (const Pair pair : {shoulders, hips}) {
    expect(ruler(joint_of(pair, left), joint_of(pair, right)), spans[pair] * leftward, span_spread);
  }
  expect(ruler(Joint::nose, Joint::neck), nose_ahead * forward, nose_spread);
  for (const Side side : sides) {
    expect(ruler(Joint::nose, on_side(Joint::left_ear, side)),
           nose_ahead * forward - sign_of(side) * ear_aside * leftward, nose_spread);
    expect(ruler(on_side(Joint::left_toe, side), joint_of(ankles, side)), toe_ahead * forward, toe_spread);
    expect(ruler(on_side(Joint::left_wrist, side), on_side(Joint::left_elbow, side)), wrist_ahead * forward,
           wrist_spread);
    const auto past_hip = ruler(joint_of(knees, side), joint_of(hips, side));
    const auto past_ankle = ruler(joint_of(knees, side), joint_of(ankles, side));
    if (past_hip && past_ankle) {
      const float bend = (*past_hip + *past_ankle) / 2;
      expect(bend, std::abs(bend) * forward, knee_cue_spread + std::abs(bend));
    }
  }
  return costs;
}

}  // namespace

// Viterbi's algorithm on a ring of headings.
std::vector<float> find_facing(const Scene& scene) {
  const Vector2f across = View(scene.constants).across.head<2>();
  const std::array spans{full_span(scene, across, shoulders, usual::shoulder_width),
                         full_span(scene, across, hips, usual::hip_width)};
  std::vector<std::array<std::uint8_t, heading_count>> came_from(scene.moments.size());
  Costs total = Costs::Zero();
  for (std::size_t i = 0; i < scene.moments.size(); ++i) {
    Costs next = heading_costs({scene.moments[i], across}, spans);
    for (int to = 0; to < heading_count; ++to) {
      float least = std::numeric_limits<float>::infinity();
      for (int turn = -widest_turn; turn <= widest_turn; ++turn) {
        const int from = (to + turn + heading_count) % heading_count;
        if (const float cost = total[from] + turning_cost * static_cast<float>(turn * turn); cost < least) {
          least = cost;
          came_from[i][to] = static_cast<std::uint8_t>(from);
        }
      }
      next[to] += least;
    }
    total = next - next.minCoeff();
  }
  std::vector<float> facing(scene.moments.size());
  int index = 0;
  total.minCoeff(&index);
  for (std::size_t i = facing.size(); i-- > 0;) {
    facing[i] = heading_at(index);
    index = came_from[i][index];
  }
  return facing;
}

}  // namespace sugatami::center
