#include "capture/staging.hpp"

#include <catch2/catch_test_macros.hpp>
#include <vector>

namespace sugatami::capture {
namespace {

/// Whether a body that is held still, with its soles so many legs above the floor, comes out as planted.
bool is_planted(float height, float probability) {
  State state;
  state.frames.resize(10);
  for (FrameState& frame : state.frames) {
    frame.pose[skeleton::Human::pelvis].position = skeleton::make_human({})[skeleton::Human::pelvis].rest;
    frame.pose[skeleton::Human::pelvis].position.y() += height - state.shared.height();
  }
  Observation seen;
  seen.estimate.planted.fill(probability);
  return on_stage(state, std::vector(state.frames.size(), seen))[5].contacts[0].any();
}

TEST_CASE("a still foot is planted only near the floor, and the nearer the less sure the network is") {
  CHECK(is_planted(0, 0.1F));
  CHECK_FALSE(is_planted(0.06F, 0.1F));
  CHECK(is_planted(0.06F, 0.9F));
  CHECK_FALSE(is_planted(0.2F, 0.9F));
}

}  // namespace
}  // namespace sugatami::capture
