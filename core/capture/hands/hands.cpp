#include "capture/hands/hands.hpp"

#include <array>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

#include "capture/hands/assign.hpp"
#include "capture/hands/choose.hpp"
#include "capture/hands/steady.hpp"
#include "capture/hands/weights.hpp"

namespace sugatami::capture {
namespace hands {
namespace {

using math::Weighted;

/// What the sightings say of one hand, with an entry for each sample.
struct Evidence {
  std::vector<Weighted> wrist_changes;  ///< From the body's own estimate, so that they can fade to nothing.
  std::array<std::vector<Weighted>, digit_count> digits;
};

Reading to_reading(const HandFit& fit, const Assignment& assignment, const WristAngles& body) {
  const WristAngles wrist = wrist_angles(assignment.ray_to_forearm * Eigen::Quaternionf(fit.rotation), body.x());
  const float strain = (wrist - body).squaredNorm() + (wrist - within_limits(wrist)).squaredNorm();
  return {fit, wrist, weights.misfit_weight * fit.misfit + strain / (2 * math::square(weights.body_sigma))};
}

std::vector<Choice> read_sightings(std::span<const Assignment> assignments, std::span<const WristAngles> body,
                                   std::size_t side) {
  std::vector<Choice> choices;
  for (std::size_t i = 0; i < assignments.size(); ++i) {
    const Assignment& assignment = assignments[i];
    if (const auto fits =
            assignment.sighting ? fit_hand(*assignment.sighting, side, assignment.ray_to_camera) : std::nullopt) {
      choices.push_back(
          {i, {to_reading((*fits)[0], assignment, body[i]), to_reading((*fits)[1], assignment, body[i])}});
      choices.back().readings[1].cost += assignment.sighting->pose ? weights.reflection_cost : 0;
    }
  }
  return choices;
}

Evidence weigh(std::span<const Choice> choices, std::span<const WristAngles> body) {
  Evidence evidence{.wrist_changes = std::vector<Weighted>(body.size()), .digits = {}};
  evidence.digits.fill(evidence.wrist_changes);
  const std::vector<std::size_t> chosen = choose_readings(choices);
  for (std::size_t i = 0; i < choices.size(); ++i) {
    const std::size_t sample = choices[i].sample;
    const auto& [fit, wrist, cost] = choices[i].readings[chosen[i]];
    const float excess = (wrist - within_limits(wrist)).norm();
    if (fit.misfit > 2 * weights.doubtful_misfit || excess > weights.most_excess) {
      continue;  // No hand looks like this, or no wrist holds one so.
    }
    const float trust = 1 / (1 + std::pow(fit.misfit / weights.doubtful_misfit, 4.F));
    Weighted& change = evidence.wrist_changes[sample];
    change.value = (1 - weights.body_share) * (wrist - body[sample]);
    for (std::size_t digit = 0; digit < digit_count; ++digit) {
      evidence.digits[digit][sample] = {fit.digits[digit].value, trust * fit.digits[digit].weight};
      change.weight += evidence.digits[digit][sample].weight / digit_count;
    }
  }
  return evidence;
}

std::vector<HandShape> shapes_of(const Evidence& evidence) {
  std::vector<HandShape> shapes(evidence.wrist_changes.size());
  for (std::size_t digit = 0; digit < digit_count; ++digit) {
    const std::vector<DigitAngles> angles = steady(evidence.digits[digit], weights.fingers, digits()[digit].relaxed);
    for (std::size_t i = 0; i < shapes.size(); ++i) {
      shapes[i][digit] = digits()[digit].finger(angles[i]);
    }
  }
  return shapes;
}

void add_hand(Performance& performance, std::span<const Assignment> assignments, std::size_t side) {
  const skeleton::Human joint = skeleton::on_side(skeleton::Human::left_wrist, side);
  std::vector<WristAngles> body;
  body.reserve(performance.samples.size());
  for (const Sample& sample : performance.samples) {
    body.push_back(wrist_angles(sample.pose[joint].rotation));
  }
  const Evidence evidence = weigh(read_sightings(assignments, body, side), body);
  performance.hands[side] = shapes_of(evidence);
  const std::vector<WristAngles> changes = steady(evidence.wrist_changes, weights.wrist, WristAngles::Zero());
  for (std::size_t i = 0; i < body.size(); ++i) {
    performance.samples[i].pose[joint].rotation = wrist_rotation(within_limits(body[i] + changes[i]));
  }
}

}  // namespace
}  // namespace hands

Performance with_hands(Performance performance, const keypoints::Clip& clip) {
  if (performance.samples.empty() || (clip.hands[0].empty() && clip.hands[1].empty())) {
    return performance;
  }
  const auto assignments = hands::assign_sightings(performance, clip);
  for (std::size_t side = 0; side < 2; ++side) {
    hands::add_hand(performance, assignments[side], side);
  }
  return performance;
}

}  // namespace sugatami::capture
