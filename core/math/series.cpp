#include "math/series.hpp"

#include <algorithm>
#include <cmath>

namespace sugatami::math {

float quantile(std::vector<float> values, float share, float otherwise) {
  if (values.empty()) {
    return otherwise;
  }
  const auto place = values.begin() + std::lround(share * static_cast<float>(values.size() - 1));
  std::ranges::nth_element(values, place);
  return *place;
}

float unwrapped(float angle, float near) { return near + std::remainder(angle - near, 2 * pi); }

float ease(float x) {
  const float t = std::clamp(x, 0.0F, 1.0F);
  return t * t * (3 - 2 * t);
}

// Minimises sum(weight * error^2 + bending * acceleration^2 + tension * speed^2), a pentadiagonal system, by LDL^T.
// The tension keeps the curve from swinging wide in long gaps.
std::vector<Eigen::Vector3f> smooth(std::span<const Weighted> samples, float period) {
  constexpr double tension_share = 0.02;
  const double bending = std::pow(period / (2 * pi), 4);
  const double tension = tension_share * bending;
  constexpr double least_weight = 1e-12;

  struct Row {
    Eigen::Vector3d band = Eigen::Vector3d::Zero();  ///< From the diagonal down.
    Eigen::Vector3d value = Eigen::Vector3d::Zero();
  };
  const std::size_t count = samples.size();
  std::vector<Row> rows(count + 2);
  for (std::size_t i = 0; i < count; ++i) {
    Row& row = rows[i];
    row.band[0] += samples[i].weight + least_weight;
    row.value += (samples[i].weight * samples[i].value).cast<double>();
    if (i + 1 < count) {
      row.band += tension * Eigen::Vector3d(1, -1, 0);
      rows[i + 1].band[0] += tension;
    }
    if (i + 2 < count) {
      row.band += bending * Eigen::Vector3d(1, -2, 1);
      rows[i + 1].band += bending * Eigen::Vector3d(4, -2, 0);
      rows[i + 2].band[0] += bending;
    }
    const Eigen::Vector3d factors = row.band / std::max(row.band[0], least_weight);
    rows[i + 1].band.head<2>() -= factors[1] * row.band.tail<2>();
    rows[i + 2].band[0] -= factors[2] * row.band[2];
    rows[i + 1].value -= factors[1] * row.value;
    rows[i + 2].value -= factors[2] * row.value;
  }
  std::vector<Eigen::Vector3f> curve(count);
  for (std::size_t i = count; i-- > 0;) {
    Row& row = rows[i];
    row.value -= row.band[1] * rows[i + 1].value + row.band[2] * rows[i + 2].value;
    row.value /= std::max(row.band[0], least_weight);
    curve[i] = row.value.cast<float>();
  }
  return curve;
}

std::vector<Run> runs_of(const std::vector<bool>& flags, std::size_t least_gap) {
  std::vector<Run> runs;
  for (std::size_t i = 0; i < flags.size(); ++i) {
    if (!flags[i]) {
      continue;
    }
    if (runs.empty() || i - runs.back().end >= least_gap) {
      runs.push_back({.first = i});
    }
    runs.back().end = i + 1;
  }
  return runs;
}

}  // namespace sugatami::math
