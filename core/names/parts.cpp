#include "names/parts.hpp"

#include <array>
#include <string>
#include <utility>

#include "skeleton/standard.hpp"
#include "text/cp932.hpp"

namespace sugatami::names {
namespace {

/// Common bones that the standard skeleton lacks, without their 左 or 右.
constexpr auto extras = std::to_array<std::pair<std::string_view, Part>>({
    {"両目", Part::face},
    {"目", Part::face},
    {"目戻", Part::face},
    {"操作中心", Part::lower},
    {"腰キャンセル", Part::lower},
    {"ダミー", Part::arms},
    {"手", Part::arms},
    {"親指", Part::arms},
    {"人指", Part::arms},
    {"人差指", Part::arms},
    {"中指", Part::arms},
    {"薬指", Part::arms},
    {"小指", Part::arms},
});

/// A helper is named for its bone: 左肩P, 左足D, 左足先EX, 左腕捩1, 上半身3, 頭先.
constexpr auto helper_endings =
    std::to_array<std::string_view>({"", "P", "C", "D", "先", "先EX", "1", "2", "3", "１", "２", "３"});

Part part_of(skeleton::Standard bone) {
  using enum skeleton::Standard;
  if (bone <= lower_body || (bone >= left_leg && bone <= right_toe_ik)) {
    return Part::lower;
  }
  return bone <= head ? Part::upper : Part::arms;
}

std::optional<Part> part_of_stem(std::string stem) {
  if (const auto bone = skeleton::find_standard(cp932::encode(stem))) {
    return part_of(*bone);
  }
  for (const std::string_view side : {"左", "右"}) {
    if (const std::size_t at = stem.find(side); at != std::string::npos) {
      stem.erase(at, side.size());
    }
  }
  for (const auto& [name, part] : extras) {
    if (stem == name) {
      return part;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Part> standard_part(std::string_view name) {
  const std::string text = cp932::decode(name);
  for (const std::string_view ending : helper_endings) {
    if (text.ends_with(ending)) {
      if (const auto part = part_of_stem(text.substr(0, text.size() - ending.size()))) {
        return part;
      }
    }
  }
  return std::nullopt;
}

}  // namespace sugatami::names
