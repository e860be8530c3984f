#include "center/solver/flight.hpp"

#include <algorithm>
#include <vector>

#include "center/solver/series.hpp"
#include "center/solver/sighting.hpp"

namespace sugatami::center {
namespace {

// Each sign of flight grows from nothing at its least value to certainty at twice that.
constexpr float least_fall = 0.35F;  // of gravity
constexpr float least_lift = 0.03F;  // legs

constexpr float flight_period = 3.5F;    // moments
constexpr std::size_t longest_rise = 7;  // moments from leaving the floor to the top

/// Heights in the image of the trunk (x) and of the lower foot (y).
std::vector<Vector3f> image_heights(const Scene& scene) {
  const Vector3f across = View(scene.constants).across;
  const Vector2f up(-across.y(), across.x());
  std::vector<Sample> samples;
  for (const Moment& moment : scene.moments) {
    const auto& a = moment.seen.image[Joint::left_ankle];
    const auto& b = moment.seen.image[Joint::right_ankle];
    Sample& sample = samples.emplace_back();
    if (shows_torso(moment.seen) && shows_legs(moment.seen)) {
      const Vector2f trunk = (*seen_middle(moment.seen, hips) + *seen_middle(moment.seen, shoulders)) / 2;
      sample = {{up.dot(trunk), std::min(up.dot((a.seen() ? a : b).pixel), up.dot((b.seen() ? b : a).pixel)), 0}, 1};
    }
  }
  return smooth(samples, flight_period);
}

}  // namespace

void find_flight(Scene& scene) {
  const std::vector<Vector3f> heights = image_heights(scene);
  const std::size_t count = heights.size();
  const auto lowest_foot = [&](std::size_t first, std::size_t end) {
    return std::ranges::min(std::span(heights).subspan(first, end - first), {}, [](const Vector3f& h) { return h.y(); })
        .y();
  };
  const auto fall_at = [&](std::size_t i) { return 2 * heights[i].x() - heights[i - 1].x() - heights[i + 1].x(); };
  for (std::size_t i = 2; i + 2 < count; ++i) {
    Moment& moment = scene.moments[i];
    // Smoothing blurs the fall into the push and the landing, so the neighbours speak for the ends of a flight.
    const float fall = std::max({fall_at(i - 1), fall_at(i), fall_at(i + 1)}) * square(moments_per_second) / gravity;
    const float floor =
        std::max(lowest_foot(i - std::min(i, longest_rise), i), lowest_foot(i, std::min(i + longest_rise + 1, count)));
    const float lift = heights[i].y() - floor;
    moment.airborne =
        ease(fall / moment.apparent_leg / least_fall - 1) * ease(lift / moment.apparent_leg / least_lift - 1);
  }
}

}  // namespace sugatami::center
