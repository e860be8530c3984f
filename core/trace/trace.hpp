// Traces a dancer from keypoints, and writes the result as a motion of its own or into an existing one.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "bytes/sink.hpp"
#include "bytes/source.hpp"
#include "capture/performance.hpp"
#include "keypoints/recording.hpp"
#include "report/error.hpp"
#include "trace/report.hpp"
#include "trace/settings.hpp"
#include "trace/track.hpp"

namespace sugatami::trace {

/// A motion to put the trace into.
struct Into {
  const Source* file = nullptr;
  std::string name{};  ///< For refusals.
};

/// Solves a clip with a field of view. A caller that has kept an earlier solution may give that instead.
using Solver = std::function<Result<capture::Performance>(const keypoints::Clip&, std::optional<double>)>;

Result<capture::Performance> solve(const keypoints::Clip& clip, std::optional<double> fov_degrees);

struct Traced {
  Report report{};
  Track track{};
  std::string camera{};  ///< A VMD file, if one was asked for and the solver ran.
};

/// Whatever can be refused without solving is refused first.
Result<Traced> trace(const keypoints::Recording& recording, Sink& result, const Settings& settings = {},
                     const Into& into = {}, const Solver& solver = solve);

}  // namespace sugatami::trace
