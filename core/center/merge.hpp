// Puts a trace into a motion that may already have a dance.
#pragma once

#include <Eigen/Core>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "bytes/source.hpp"
#include "center/dance.hpp"
#include "report/warning.hpp"
#include "retarget/animator.hpp"
#include "vmd/ik_section.hpp"

namespace sugatami::center {

/// A trace as it plays by itself.
struct Trace {
  std::span<const Eigen::Vector3f> track{};  ///< The hips' move from their rest, one a frame. Never empty.
  retarget::BoneKeys bones{};
  std::uint32_t start = 0;
  float tolerance = 0;  ///< Model units.
};

struct Merged {
  std::vector<animation::Track> bones{};     ///< Only those that change.
  std::optional<vmd::IkSection> switches{};  ///< Only if they change.
  Warnings warnings{};
};

/// The dance is carried along the track, and then, for the track's frames, the bones that it takes are the trace's.
/// `file` is what the dance was read from.
Merged merge(const Dance& dance, const Source& file, const retarget::Rig& rig, const Trace& trace);

}  // namespace sugatami::center
