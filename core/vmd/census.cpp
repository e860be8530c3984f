#include "vmd/census.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "bytes/little_endian.hpp"

namespace sugatami::vmd {
namespace {

// What MMD holds for one model.
constexpr std::size_t most_bone_keys = 600'000;
constexpr std::size_t most_bone_keys_in_32_bit = 300'000;
constexpr std::size_t most_morph_keys = 20'000;
constexpr std::size_t most_ik_keys = 1'000;

}  // namespace

void Census::count(const Batch& batch) {
  if (batch.kind == Record::ik_switch) {
    return;
  }
  const std::array by_kind{&keys.bone, &keys.morph, &keys.camera, &keys.light, &keys.shadow, &keys.ik};
  *by_kind[std::to_underlying(batch.kind)] += batch.count();

  static_assert(bone::frame == morph::frame);
  const std::size_t frame = batch.kind == Record::bone || batch.kind == Record::morph ? bone::frame : 0;
  std::uint32_t last = last_frame;
  batch.for_each([&](const char* record, std::size_t) { last = std::max(last, load<std::uint32_t>(record + frame)); });
  last_frame = last;
}

Warnings warn_of_limits(const KeyCounts& keys) {
  Warnings warnings;
  if (keys.bone > most_bone_keys) {
    warnings.push_back({WarningCode::too_many_bone_keys, keys.bone});
  } else if (keys.bone > most_bone_keys_in_32_bit) {
    warnings.push_back({WarningCode::too_many_bone_keys_for_32_bit, keys.bone});
  }
  if (keys.morph > most_morph_keys) {
    warnings.push_back({WarningCode::too_many_morph_keys, keys.morph});
  }
  if (keys.ik > most_ik_keys) {
    warnings.push_back({WarningCode::too_many_ik_keys, keys.ik});
  }
  return warnings;
}

void update_limits(Warnings& warnings, const KeyCounts& keys) {
  std::erase_if(warnings, [](const Warning& warning) {
    return warning.code >= WarningCode::too_many_bone_keys && warning.code <= WarningCode::too_many_ik_keys;
  });
  warnings.append_range(warn_of_limits(keys));
}

}  // namespace sugatami::vmd
