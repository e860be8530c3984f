#include "retarget/easing.hpp"

#include <algorithm>
#include <cstddef>

#include "math/series.hpp"

namespace sugatami::retarget {

using Eigen::Vector3f;

std::vector<Vector3f> smoothed(std::span<const Vector3f> values, float period) {
  std::vector<math::Weighted> samples(values.size());
  std::ranges::transform(values, samples.begin(), [](const Vector3f& value) { return math::Weighted{value, 1}; });
  return math::smooth(samples, period);
}

std::vector<float> smoothed(std::span<const float> values, float period) {
  std::vector<Vector3f> vectors(values.size());
  std::ranges::transform(values, vectors.begin(), [](float value) { return Vector3f(value, 0, 0); });
  std::vector<float> result(values.size());
  std::ranges::transform(smoothed(vectors, period), result.begin(), [](const Vector3f& vector) { return vector.x(); });
  return result;
}

std::vector<Vector3f> faded(std::span<const std::optional<Vector3f>> values) {
  constexpr float fade_samples = 6;
  std::vector<Vector3f> result(values.size());
  std::vector<bool> missing(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    result[i] = values[i].value_or(Vector3f::Zero());
    missing[i] = !values[i];
  }
  for (const auto [first, end] : math::runs_of(missing, 1)) {
    const bool between = first > 0 && end < values.size();
    const float length = between ? std::min(fade_samples, static_cast<float>(end - first + 1)) : fade_samples;
    const auto share = [&](std::size_t distance) { return math::ease(1 - static_cast<float>(distance) / length); };
    for (std::size_t i = first; i < end; ++i) {
      if (first > 0) {
        result[i] += share(i + 1 - first) * result[first - 1];
      }
      if (end < values.size()) {
        result[i] += share(end - i) * result[end];
      }
    }
  }
  return result;
}

}  // namespace sugatami::retarget
