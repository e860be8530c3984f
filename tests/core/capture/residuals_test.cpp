#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#include <functional>

#include "capture/captured.hpp"
#include "capture/fit/first_guess.hpp"
#include "capture/fit/minimise.hpp"
#include "capture/image_space.hpp"
#include "skeleton/rotation.hpp"

namespace sugatami::capture {
namespace {

using Eigen::MatrixXd;
using Eigen::Vector3f;
using Eigen::VectorXd;

constexpr double nudge = 2e-3;
constexpr double allowed_slope_error = 4e-3;  // what floats and the nudge leave

/// A walker off to one side of a tilted and rolled camera.
const std::vector<Observation>& observations() {
  static const std::vector<Observation> observed = [] {
    const simulation::Camera camera{.tilt_degrees = 12, .roll_degrees = 4, .position = {-1.5F, 1.6F, -5}};
    const keypoints::Clip clip = testing::detected(simulation::walk({.seconds = 0.4, .heading = 1}), camera, true);
    return observe(in_image_space(clip, camera.image_size), {focal_length_of(64), clip.pose_source}).observations;
  }();
  return observed;
}

/// Far from the best, so that feet sink and each limit is passed.
State contorted() {
  State state = guess_state(observations(), guess_shared(observations(), focal_length_of(50)));
  state.shared.values[anchor_height] -= 1.5F;
  for (FrameState& frame : state.frames) {
    frame.camera = {0.1F, -0.05F, 0.1F};
    for (std::size_t j = 1; j < frame.pose.size(); ++j) {
      const auto [first, first_axis, end_axis] =
          Freedoms(body_part_of(static_cast<skeleton::Human>(j)), false, false).turns[j];
      const bool is_left_elbow = j == std::to_underlying(skeleton::Human::left_elbow);
      const float angle = end_axis - first_axis == 3 ? -2.7F : 1.2F;
      frame.pose[j].rotation *= skeleton::about(Vector3f::Unit(first_axis), is_left_elbow ? -angle : angle);
    }
  }
  return state;
}

/// Each term's residual, and what it expects of the next frame.
using Evaluate = std::function<void(const Setting&, const State&, Terms&)>;

std::vector<Linearised> residuals_of(const Evaluate& evaluate, const State& state, const Freedoms& freedoms) {
  Terms terms;
  evaluate(Setting(state.shared, freedoms), state, terms);
  std::vector<Linearised> residuals;
  for (const Term& term : terms) {
    residuals.insert(residuals.end(), {term.residual, term.next.value_or(Linearised())});
  }
  return residuals;
}

State nudged(const State& state, const Freedoms& freedoms, int column, double by) {
  VectorXd step = VectorXd::Zero(freedoms.frame_size + freedoms.shared_size);
  step[column] = by;
  return stepped(state, freedoms, step.head(freedoms.frame_size).replicate(1, std::ssize(state.frames)),
                 step.tail(freedoms.shared_size));
}

/// Returns how many derivatives were not 0.
int check_jacobians(const Evaluate& evaluate, const Freedoms& freedoms) {
  const State state = contorted();
  const std::vector<Linearised> residuals = residuals_of(evaluate, state, freedoms);
  int tested = 0;
  for (int column = 0; column < freedoms.frame_size + freedoms.shared_size; ++column) {
    const auto ahead = residuals_of(evaluate, nudged(state, freedoms, column, nudge), freedoms);
    const auto behind = residuals_of(evaluate, nudged(state, freedoms, column, -nudge), freedoms);
    for (std::size_t r = 0; r < residuals.size(); ++r) {
      Vector3f derivative = Vector3f::Zero();
      for (const Linearised::Column& part : residuals[r].columns()) {
        derivative += part.index == column ? part.derivative : Vector3f::Zero();
      }
      const Vector3f difference = (ahead[r].value - behind[r].value) / (2 * nudge);
      CAPTURE(column, r, derivative.norm());
      REQUIRE((derivative - difference).norm() < allowed_slope_error * (1 + derivative.norm()));
      tested += derivative.isZero() ? 0 : 1;
    }
  }
  return tested;
}

}  // namespace

TEST_CASE("each residual's Jacobian matches its finite differences", "[capture]") {
  const ResidualKind kind = GENERATE(from_range(residual_kinds));
  CAPTURE(kind.name);
  const auto evaluate = [&](const Setting& setting, const State& state, Terms& terms) {
    kind.add(Kinematics(setting, state.frames[5], observations()[5].aim), observations()[5], {}, terms);
  };
  int tested = 0;
  for (const BodyPart part : std::span(body_parts).first(kind.concerns_limbs ? body_parts.size() : 1)) {
    tested += check_jacobians(evaluate, {part, true, true});
  }
  CHECK(tested > 0);
}

TEST_CASE("the priors' Jacobians match their finite differences", "[capture]") {
  const auto evaluate = [](const Setting& setting, const State&, Terms& terms) { add_priors(setting, {}, {}, terms); };
  CHECK(check_jacobians(evaluate, {BodyPart::trunk_and_legs, true, false}) > 0);
}

TEST_CASE("the normal equations hold the gradient of the cost", "[capture]") {
  const Problem problem{.observations = observations(), .freedoms = {BodyPart::trunk_and_legs, true, true}};
  const Freedoms& freedoms = problem.freedoms;
  const State state = guess_state(observations(), guess_shared(observations(), focal_length_of(64)));
  Equations equations = linearise(problem, state, 0);
  const MatrixXd of_frames = MatrixXd::Random(freedoms.frame_size, std::ssize(state.frames)) * 1e-4;
  const VectorXd of_shared = VectorXd::Random(freedoms.shared_size) * 1e-4;
  double descent = equations.system.shared_rows().rightCols<1>().dot(of_shared);
  for (Eigen::Index frame = 0; frame < of_frames.cols(); ++frame) {
    descent += equations.system.rows(frame).rightCols<1>().dot(of_frames.col(frame));
  }
  const double fall = cost_of(problem, stepped(state, freedoms, -of_frames, -of_shared)) -
                      cost_of(problem, stepped(state, freedoms, of_frames, of_shared));
  CHECK(std::abs(fall / (4 * descent) - 1) < 0.03);
}

TEST_CASE("no step raises the cost, even from a contorted start", "[capture]") {
  const Problem problem{.observations = observations(), .freedoms = {BodyPart::trunk_and_legs, true, false}};
  double before = cost_of(problem, contorted());
  for (const int steps : {1, 3, 12}) {
    const Minimum minimum = minimise(problem, contorted(), steps);
    CHECK(minimum.cost <= before);
    CHECK(std::abs(minimum.cost / cost_of(problem, minimum.state) - 1) < 1e-6);
    before = minimum.cost;
  }
  CHECK(before < cost_of(problem, contorted()) / 2);
}

}  // namespace sugatami::capture
