// Which unknowns one stage of the fit may change, and their order in its equations.
#pragma once

#include <Eigen/Core>
#include <array>
#include <cstdint>

#include "capture/fit/state.hpp"

namespace sugatami::capture {

/// Once the trunk is known, the head and each arm depend on nothing else, so they are fitted apart in smaller systems.
enum class BodyPart : std::uint8_t { trunk_and_legs, head, left_arm, right_arm };
inline constexpr std::array body_parts{BodyPart::trunk_and_legs, BodyPart::head, BodyPart::left_arm,
                                       BodyPart::right_arm};

BodyPart body_part_of(skeleton::Human joint);

struct Freedoms {
  static constexpr int held = -1;

  /// The turns of one joint about its own axes `first_axis` to `end_axis`, from column `first` on.
  struct Turns {
    int first = 0;
    int first_axis = 0;
    int end_axis = 0;
  };

  /// `calibrates` frees the shared parameters that bear on the part.
  Freedoms(BodyPart body_part, bool calibrates, bool camera_moves);

  BodyPart part;
  int root = held;  ///< The first of three columns, as is `camera`.
  int camera = held;
  skeleton::PerHumanJoint<Turns> turns{};
  int frame_size = 0;
  std::array<int, shared_count> shared{};  ///< Their columns follow a frame's.
  int shared_size = 0;
};

/// `of_frames` has a column for each frame.
State stepped(State state, const Freedoms& freedoms, const Eigen::MatrixXd& of_frames,
              const Eigen::VectorXd& of_shared);

}  // namespace sugatami::capture
