#include "mirror/motion.hpp"

#include <bit>
#include <span>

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
[[gnu::always_inline]] inline void negate(char* floats, std::span<const std::size_t> axes) {
  for (const std::size_t axis : axes) {
    floats[axis * sizeof(float) + 3] ^= '\x80';
  }
}

/// Whether a key is further from rest than rounding leaves it. As integers, the bits of positive floats keep their
/// order.
bool is_moved(const char* key) {
  static_assert(vmd::bone::rotation == vmd::bone::position + 3 * sizeof(float));
  constexpr std::uint64_t in_both_halves = 0x1'0000'0001;
  constexpr std::uint64_t sign = 0x8000'0000;
  constexpr std::uint64_t to_sign = sign - std::bit_cast<std::uint32_t>(1e-3F);
  std::uint64_t reached = 0;
  for (const std::uint64_t two : load<std::array<std::uint64_t, 3>>(key + vmd::bone::position)) {
    reached |= (two & ~(sign * in_both_halves)) + to_sign * in_both_halves;
  }
  return (reached & sign * in_both_halves) != 0;
}

[[gnu::always_inline]] inline void reflect(char* key, Reflection reflection) {
  negate(key + vmd::bone::position, position_axes(reflection));
  negate(key + vmd::bone::rotation, rotation_axes(reflection));
}

class MotionMirror {
 public:
  explicit MotionMirror(const Settings& settings)
      : bones_(Section::bone, settings),
        morphs_(Section::morph, settings),
        switches_(Section::ik, settings),
        flips_light_(settings.parts.empty() || settings.scene) {}

  void edit(const vmd::Batch& batch) {
    switch (batch.kind) {
      case vmd::Record::bone:
        batch.for_each([&](char* key, std::size_t offset) {
          auto& name = bones_.rename(key, offset);
          name.moves |= is_moved(key);
          if (name.reflection == Reflection::plain) [[likely]] {
            reflect(key, Reflection::plain);  // with its axes known, this is three instructions
            return;
          }
          reflect(key, name.reflection);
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
        if (flips_light_) {
          batch.for_each([](char* key, std::size_t) { negate(key + vmd::light::direction, polar_axes); });
        }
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
    const Usages bones = bones_.usages();
    const Usages switches = switches_.usages();
    bones_.finish(bones, switches, result, report);
    morphs_.finish(morphs_.usages(), {}, result, report);
    switches_.finish(switches, bones, result, report);
  }

 private:
  NameFields<vmd::bone::name_width, std::uint64_t> bones_;
  NameFields<vmd::morph::name_width, std::uint64_t> morphs_;
  NameFields<vmd::ik_switch::name_width, std::uint32_t> switches_;
  bool flips_light_;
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
