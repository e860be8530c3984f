// Computes a centre track from keypoints, and writes it as a motion of its own or into an existing one.
#pragma once

#include <optional>
#include <string>

#include "bytes/sink.hpp"
#include "bytes/source.hpp"
#include "center/report.hpp"
#include "center/settings.hpp"
#include "center/track.hpp"
#include "keypoints/recording.hpp"
#include "report/error.hpp"

namespace sugatami::center {

/// A motion to put the track into.
struct Into {
  const Source* file = nullptr;
  std::string name{};  ///< For refusals.
};

struct Computed {
  Report report{};
  Track track{};
};

Result<Computed> compute(const keypoints::Recording& recording, Sink& result, const Settings& settings = {},
                         const Into& into = {});

}  // namespace sugatami::center
