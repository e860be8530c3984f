#include "center/solver/vigour.hpp"

#include <algorithm>
#include <vector>

#include "center/solver/series.hpp"

namespace sugatami::center {
namespace {

constexpr std::size_t swerve_lag = 2;  // moments; over less, a detector's noise would outweigh the dancer

// Swerves, in legs.
constexpr float noise_swerve = 0.04F;  // of someone who stands still
constexpr float dancing_swerve = 0.088F;

constexpr float least_vigour = 0.3F;
constexpr float vigour_period = 15.0F;  // moments

/// How far the joints that are seen depart from even movement in the image, on average, in x.
Sample swerve_at(const Scene& scene, std::size_t moment) {
  float sum = 0;
  float count = 0;
  for (const Pair pair : pairs) {
    for (const Side side : sides) {
      const auto& before = scene.moments[moment - swerve_lag].seen.image[joint_of(pair, side)];
      const auto& now = scene.moments[moment].seen.image[joint_of(pair, side)];
      const auto& after = scene.moments[moment + swerve_lag].seen.image[joint_of(pair, side)];
      if (before.seen() && now.seen() && after.seen()) {
        sum += (before.pixel - 2 * now.pixel + after.pixel).norm();
        ++count;
      }
    }
  }
  return count > 0 ? Sample{{sum / count / scene.moments[moment].apparent_leg, 0, 0}, 1} : Sample{};
}

}  // namespace

void measure_vigour(Scene& scene) {
  std::vector<Sample> swerves(scene.moments.size());
  for (std::size_t i = swerve_lag; i + swerve_lag < swerves.size(); ++i) {
    swerves[i] = swerve_at(scene, i);
  }
  const auto curve = smooth(swerves, vigour_period);
  for (std::size_t i = 0; i < curve.size(); ++i) {
    const float share = (curve[i].x() - noise_swerve) / (dancing_swerve - noise_swerve);
    scene.moments[i].vigour = std::clamp(share, least_vigour, 1.0F);
  }
}

}  // namespace sugatami::center
