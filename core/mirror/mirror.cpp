#include "mirror/mirror.hpp"

#include <algorithm>

#include "mirror/motion.hpp"
#include "mirror/pose.hpp"

namespace sugatami::mirror {
namespace {

Result<Report> reflect(const Source& file, Sink& result, const Settings& settings) {
  auto report = check_size(file.size()).and_then([&] {
    return identify(file) == FileKind::pose ? mirror_pose(file, result, settings)
                                            : mirror_motion(file, result, settings);
  });
  if (report && settings.model && report->keys.bone > 0) {
    warn_about(report->warnings, WarningCode::asymmetric_model, settings.model->uneven_limbs);
  }
  if (report && !settings.parts.empty() && !report->alters && report->keys.camera == 0) {
    report->warnings.push_back({WarningCode::nothing_to_mirror});
  }
  return report;
}

}  // namespace

Result<Report> mirror(const Source& file, Sink& result, const Settings& settings) {
  auto report = reflect(file, result, settings);
  if (!report) {
    return report;
  }
  if (report->keys.camera > 0 && !settings.scene) {
    return refuse({.code = ErrorCode::camera_keys, .count = report->keys.camera});
  }
  const auto collision = std::ranges::find(report->warnings, WarningCode::names_collide, &Warning::code);
  if (collision != report->warnings.end()) {
    return refuse({.code = ErrorCode::name_collision, .names = collision->names});
  }
  return report;
}

Result<Report> inspect(const Source& file) {
  NullSink nowhere;
  return reflect(file, nowhere, {});
}

}  // namespace sugatami::mirror
