#include "capture/fit/minimise.hpp"

#include <cmath>
#include <limits>

namespace sugatami::capture {
namespace {

constexpr double least_damping = 1e-3;
constexpr double damping_after_failure = 30;
constexpr double damping_growth = 10;
constexpr double settled_gain = 3e-4;  // of the cost: a step that gains less is the last

}  // namespace

Minimum minimise(const Problem& problem, State start, int most_steps) {
  Minimum best{.state = std::move(start), .lens_sigma = std::numeric_limits<float>::infinity()};
  double damping = least_damping;
  Equations equations = linearise(problem, best.state, damping);
  best.cost = equations.cost;
  for (int step = 1; step <= most_steps; ++step) {
    const bool is_last = step == most_steps;
    if (const auto solution = equations.system.solve()) {
      State trial = stepped(best.state, problem.freedoms, solution->samples, solution->shared);
      const double eased = std::max(damping / damping_growth, least_damping);
      // Steps are rarely refused, so the next equations are made along with the cost.
      if (!is_last) {
        equations = linearise(problem, trial, eased);
      }
      const double gain = best.cost - (is_last ? cost_of(problem, trial) : equations.cost);
      if (gain > 0) {
        best.state = std::move(trial);
        best.cost -= gain;
        damping = eased;
        if (problem.freedoms.shared[log_focal_length] != Freedoms::held) {
          best.lens_sigma = static_cast<float>(1 / std::sqrt(solution->shared_information(0, 0)));
        }
        if (gain < settled_gain * best.cost) {
          break;
        }
        continue;
      }
    }
    if (!is_last) {
      damping = std::max(damping * damping_growth, damping_after_failure);
      equations = linearise(problem, best.state, damping);
    }
  }
  return best;
}

}  // namespace sugatami::capture
