// Which way a foot points. The fit has only its ankle.
#pragma once

#include "center/solver/scene.hpp"
#include "center/solver/series.hpp"

namespace sugatami::center {

/// How far the foot is turned from the body's heading, in x. Without a heel and a toe it is a faint 0.
Sample foot_turn(const View& view, const Frame& frame, const Body& body, Side side, float body_heading);

/// How far the toes would point down if the foot hung freely from its shin.
float hanging_pitch(const View& view, const Body& body, Side side, float foot_heading);

}  // namespace sugatami::center
