#include "capture/hands/steady.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>

namespace sugatami::capture::hands {
namespace {

using Eigen::Vector3f;
using math::Run;
using math::Weighted;

std::vector<Run> known_runs(std::span<const Weighted> samples) {
  constexpr std::size_t least_gap = 5;
  constexpr std::size_t shortest = 3;
  std::vector<bool> is_known;
  for (const Weighted& sample : samples) {
    is_known.push_back(sample.weight > 0);
  }
  std::vector<Run> runs = math::runs_of(is_known, least_gap);
  std::erase_if(runs, [](const Run& run) { return run.size() < shortest; });
  return runs;
}

/// Least squares, reweighted for a Cauchy loss.
std::vector<Vector3f> smooth_robustly(std::span<const Weighted> samples, const Steadiness& steadiness) {
  constexpr int rounds = 3;
  std::vector<Weighted> reweighted(samples.begin(), samples.end());
  std::vector<Vector3f> curve = math::smooth(samples, steadiness.period);
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t i = 0; i < samples.size(); ++i) {
      const float distance = (samples[i].value - curve[i]).norm();
      reweighted[i].weight = samples[i].weight / (1 + math::square(distance / steadiness.outlier));
    }
    curve = math::smooth(reweighted, steadiness.period);
  }
  return curve;
}

/// A gap at an end of the series has only one side.
void bridge(std::vector<Vector3f>& curve, const Run& gap, const Steadiness& steadiness, const Vector3f& rest) {
  constexpr float far = std::numeric_limits<float>::max();
  const bool has_before = gap.first > 0;
  const bool has_after = gap.end < curve.size();
  const Vector3f before = curve[has_before ? gap.first - 1 : gap.end];
  const Vector3f after = has_after ? curve[gap.end] : before;
  for (std::size_t i = gap.first; i < gap.end; ++i) {
    const auto since = static_cast<float>(i + 1 - gap.first);
    const auto until = static_cast<float>(gap.end - i);
    const Vector3f held = before + math::ease(since / (since + until)) * (after - before);
    const float distance = std::min(has_before ? since : far, has_after ? until : far);
    curve[i] = held + math::ease((distance - steadiness.hold) / steadiness.fade) * (rest - held);
  }
}

}  // namespace

std::vector<Vector3f> steady(std::span<const Weighted> samples, const Steadiness& steadiness, const Vector3f& rest) {
  std::vector<Vector3f> curve(samples.size(), rest);
  const std::vector<Run> runs = known_runs(samples);
  std::size_t done = 0;
  for (const Run& run : runs) {
    std::ranges::copy(smooth_robustly(samples.subspan(run.first, run.size()), steadiness),
                      std::span(curve).subspan(run.first).begin());
    bridge(curve, {done, run.first}, steadiness, rest);
    done = run.end;
  }
  if (!runs.empty()) {
    bridge(curve, {done, curve.size()}, steadiness, rest);
  }
  return curve;
}

}  // namespace sugatami::capture::hands
