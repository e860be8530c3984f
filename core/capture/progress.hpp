#pragma once

#include <functional>

namespace sugatami::capture {

/// A stretch of a whole job's progress, which a step reports its own share of.
struct Progress {
  const std::function<void(double)>* listener = nullptr;
  double from = 0;
  double to = 1;

  Progress part(double first, double last) const { return {listener, at(first), at(last)}; }

  void report(double share) const {
    if (listener && *listener) {
      (*listener)(at(share));
    }
  }

  double at(double share) const { return from + share * (to - from); }
};

}  // namespace sugatami::capture
