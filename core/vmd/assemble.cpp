#include "vmd/assemble.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>
#include <utility>

#include "bytes/cursor.hpp"
#include "bytes/little_endian.hpp"
#include "vmd/bone_key.hpp"
#include "vmd/records.hpp"
#include "vmd/splice.hpp"
#include "vmd/walk.hpp"

namespace sugatami::vmd {
namespace {

/// Takes records in the order of their sections.
class Assembler {
 public:
  void add(Record kind, std::string_view records, std::size_t count) {
    // A switch lies within its IK key, and is not counted.
    if (kind != Record::ik_switch) {
      open_sections(std::to_underlying(kind) + std::size_t{1});
      store(&body_[count_at_], static_cast<std::uint32_t>(load<std::uint32_t>(&body_[count_at_]) + count));
    }
    body_ += records;
  }

  std::string finish(std::string_view model_name) && {
    open_sections(sections);
    const std::string empty = empty_motion(model_name);
    return std::move(body_.insert(0, empty, 0, empty.size() - sections * sizeof(std::uint32_t)));
  }

 private:
  static constexpr std::size_t sections = 6;

  void open_sections(std::size_t count) {
    for (; opened_ < count; ++opened_) {
      count_at_ = body_.size();
      body_.append(sizeof(std::uint32_t), '\0');
    }
  }

  std::string body_;
  std::size_t opened_ = 0;
  std::size_t count_at_ = 0;
};

/// An old record has one curve for all six channels, and no lens.
std::string widen_camera(const char* old) {
  constexpr std::size_t curve_size = 4;
  constexpr std::size_t curves = camera::old_size - curve_size;
  constexpr std::size_t lens = curves + 6 * curve_size;
  constexpr std::uint32_t old_fov_degrees = 45;
  std::string record(camera::size, '\0');
  std::copy_n(old, curves, record.begin());
  for (std::size_t at = curves; at < lens; at += curve_size) {
    std::copy_n(old + curves, curve_size, &record[at]);
  }
  store(&record[lens], old_fov_degrees);
  return record;
}

}  // namespace

std::string assemble(std::span<const animation::Track> bones, std::span<const MorphKey> morphs) {
  Assembler motion;
  for (const animation::Track& track : bones) {
    for (const animation::Key& key : track.keys) {
      std::array<char, bone::size> record{};
      write_bone_key(record.data(), track.name, key);
      motion.add(Record::bone, {record.data(), record.size()}, 1);
    }
  }
  for (const MorphKey& key : morphs) {
    std::array<char, morph::size> record{};
    key.name.copy(record.data(), morph::name_width);
    store(&record[morph::frame], key.frame);
    store(&record[morph::frame + sizeof key.frame], key.weight);
    motion.add(Record::morph, {record.data(), record.size()}, 1);
  }
  return std::move(motion).finish("Sugatami");
}

Result<std::string> modernize(const Source& motion) {
  Assembler modern;
  const auto copy = [&](const Batch& batch) {
    if (batch.kind == Record::camera && batch.stride == camera::old_size) {
      batch.for_each([&](const char* old, std::size_t /*offset*/) { modern.add(batch.kind, widen_camera(old), 1); });
    } else {
      modern.add(batch.kind, std::string_view(batch.bytes), batch.count());
    }
  };
  Cursor cursor(motion);
  return walk(cursor, copy).transform([&](const Outline& outline) {
    return std::move(modern).finish(outline.model_name);
  });
}

}  // namespace sugatami::vmd
