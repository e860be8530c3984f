#include "animation/curve.hpp"

#include <cmath>

namespace sugatami::animation {

double Curve::parameter_at(double time) const {
  constexpr int most_steps = 48;
  constexpr double precision = 1e-7;
  // x(t) = ((a t + b) t + c) t, which never falls. Newton's method, halving the bracket where the curve is level.
  const double c = 3.0 * x1 / full;
  const double b = 3.0 * x2 / full - 2 * c;
  const double a = 1 - b - c;
  double low = 0;
  double high = 1;
  double t = time;
  for (int step = 0; step < most_steps; ++step) {
    const double miss = ((a * t + b) * t + c) * t - time;
    const double slope = (3 * a * t + 2 * b) * t + c;
    if (std::abs(miss) <= precision * slope) {
      break;
    }
    (miss < 0 ? low : high) = t;
    const double next = slope > 0 ? t - miss / slope : low;
    t = next > low && next < high ? next : (low + high) / 2;
  }
  return t;
}

std::array<double, 2> Curve::weights_at(double time) const {
  const double t = parameter_at(time);
  return {3 * (1 - t) * (1 - t) * t, 3 * (1 - t) * t * t};
}

// y(t) - x(t) depends only on the inner points, and x(t) is the time.
double Curve::progress_at(double time) const {
  if (is_linear()) {
    return time;
  }
  const auto [first, second] = weights_at(time);
  return time + (first * (y1 - x1) + second * (y2 - x2)) / full;
}

}  // namespace sugatami::animation
