#include "trace/settings.hpp"

#include <array>
#include <cmath>

namespace sugatami::trace {
namespace {

struct Range {
  std::optional<double> value;
  ErrorCode code;
  double lowest;
  std::size_t highest;
};

constexpr double above_zero = 1e-9;
constexpr double narrowest_fov = 5;  // degrees
constexpr std::size_t widest_fov = 150;
constexpr std::size_t most_units = 1'000;
constexpr std::size_t loosest_tolerance = 10;    // units
constexpr std::size_t latest_start = 1'000'000;  // frames
constexpr std::size_t slowest_percent = 10;
constexpr std::size_t fastest = 4;

}  // namespace

Result<void> check(const Settings& settings) {
  const std::array ranges{
      Range{settings.fov_degrees, ErrorCode::bad_fov, narrowest_fov, widest_fov},
      Range{settings.leg_length, ErrorCode::bad_leg_length, above_zero, most_units},
      Range{settings.tolerance, ErrorCode::bad_tolerance, 0, loosest_tolerance},
      Range{settings.start, ErrorCode::bad_start, 0, latest_start},
      Range{settings.triangle.xy_scale, ErrorCode::bad_scale, 0, most_units},
      Range{settings.triangle.z_scale, ErrorCode::bad_scale, 0, most_units},
  };
  for (const auto& [value, code, lowest, highest] : ranges) {
    if (value && (std::isnan(*value) || *value < lowest || *value > static_cast<double>(highest))) {
      return refuse({.code = code, .count = static_cast<std::size_t>(lowest), .limit = highest});
    }
  }
  if (std::isnan(settings.speed) || settings.speed < slowest_percent / 100.0 || settings.speed > fastest) {
    return refuse({.code = ErrorCode::bad_speed, .count = slowest_percent, .limit = fastest});
  }
  for (const ContactEdit& edit : settings.contacts) {
    if (edit.first > edit.last || edit.last > latest_start) {
      return refuse({.code = ErrorCode::bad_contact});
    }
  }
  return {};
}

}  // namespace sugatami::trace
