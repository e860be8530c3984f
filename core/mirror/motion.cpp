#include "mirror/motion.hpp"

#include "mirror/axes.hpp"
#include "mirror/name_fields.hpp"
#include "text/cp932.hpp"
#include "vmd/walk.hpp"

namespace sugatami::mirror {
namespace {

/// The largest models have a few thousand. Each name costs more memory than its key, so junk in their place could
/// exhaust it.
constexpr std::size_t most_names = 100'000;

/// Flips sign bits and does no arithmetic, so that even a NaN comes back bit for bit.
template <std::size_t Count>
void negate(char* floats, const std::array<std::size_t, Count>& axes) {
  for (const std::size_t axis : axes) {
    floats[axis * sizeof(float) + 3] ^= '\x80';
  }
}

class MotionMirror {
 public:
  explicit MotionMirror(const Settings& settings)
      : bones_(Section::bone, settings), morphs_(Section::morph, settings), switches_(Section::ik, settings) {}

  void edit(const vmd::Batch& batch) {
    switch (batch.kind) {
      case vmd::Record::bone:
        batch.for_each([&](char* key, std::size_t offset) {
          bones_.rename(key, offset);
          negate(key + vmd::bone::position, polar_axes);
          negate(key + vmd::bone::rotation, axial_axes);
        });
        break;
      case vmd::Record::morph:
        batch.for_each([&](char* key, std::size_t offset) { morphs_.rename(key, offset); });
        break;
      case vmd::Record::camera:
        batch.for_each([](char* key, std::size_t) {
          negate(key + vmd::camera::target, polar_axes);
          negate(key + vmd::camera::rotation, axial_axes);
        });
        break;
      case vmd::Record::light:
        batch.for_each([](char* key, std::size_t) { negate(key + vmd::light::direction, polar_axes); });
        break;
      case vmd::Record::ik_switch:
        batch.for_each([&](char* name, std::size_t offset) { switches_.rename(name, offset); });
        break;
      case vmd::Record::shadow:
      case vmd::Record::ik_key:
        break;
    }
  }

  bool has_too_many_names() const {
    return bones_.name_count() + morphs_.name_count() + switches_.name_count() > most_names;
  }

  void finish(Sink& result, Report& report) const {
    const RecordCounts bones = bones_.counts();
    const RecordCounts switches = switches_.counts();
    bones_.finish(bones, switches, result, report);
    morphs_.finish(morphs_.counts(), {}, result, report);
    switches_.finish(switches, bones, result, report);
  }

 private:
  NameFields<vmd::bone::name_width, std::uint64_t> bones_;
  NameFields<vmd::morph::name_width, std::uint64_t> morphs_;
  NameFields<vmd::ik_switch::name_width, std::uint32_t> switches_;
};

}  // namespace

Result<Report> mirror_motion(const Source& file, Sink& result, const Settings& settings) {
  MotionMirror motion(settings);
  vmd::Census census;
  Cursor cursor(file, &result);
  const auto outline = vmd::walk(cursor, [&](const vmd::Batch& batch) {
    census.count(batch);
    if (!motion.has_too_many_names()) {
      motion.edit(batch);
    }
  });
  if (!outline) {
    return refuse(outline.error());
  }
  if (motion.has_too_many_names()) {
    return refuse({.code = ErrorCode::too_many_names, .limit = most_names});
  }
  Report report{
      .model_name = cp932::decode(outline->model_name),
      .keys = census.keys,
      .last_frame = census.last_frame,
      .warnings = vmd::warn_of_limits(census.keys),
  };
  if (outline->tail_size > 0) {
    const WarningCode code = outline->tail_is_stray_record ? WarningCode::stray_record : WarningCode::unknown_tail;
    report.warnings.push_back({code, outline->tail_size});
  }
  motion.finish(result, report);
  return report;
}

}  // namespace sugatami::mirror
