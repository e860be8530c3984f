#pragma once

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <string>
#include <vector>

#include "mirror/mirror.hpp"
#include "support/bytes.hpp"

namespace sugatami::test {

using Names = std::vector<std::string>;

struct Mirrored {
  std::string bytes;
  mirror::Report report;

  /// The names in a warning; none if it was not given.
  Names warned(WarningCode code) const {
    const auto warning = std::ranges::find(report.warnings, code, &Warning::code);
    return warning == report.warnings.end() ? Names{} : warning->names;
  }
};

inline Mirrored mirrored(const std::string& file, const mirror::Settings& settings = {}) {
  StringSink sink;
  const auto report = mirror::mirror(MemorySource(file), sink, settings);
  REQUIRE(report);
  return {sink.bytes(), *report};
}

inline Error refusal(const std::string& file, const mirror::Settings& settings = {}) {
  StringSink sink;
  const auto report = mirror::mirror(MemorySource(file), sink, settings);
  REQUIRE_FALSE(report);
  return report.error();
}

}  // namespace sugatami::test
