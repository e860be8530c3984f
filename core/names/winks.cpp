#include "names/winks.hpp"

#include <algorithm>
#include <array>

#include "text/cp932.hpp"

namespace sugatami::names {
namespace {

struct Spelling {
  std::string name;
  std::string_view stem;
  bool second = false;  ///< ウィンク２ is a second shape of the closed eye.
  bool right = false;
};

std::vector<Spelling> all_spellings() {
  std::vector<Spelling> spellings;
  for (const std::string_view stem : {"ウィンク", "ウインク", "ｳｨﾝｸ", "ｳｲﾝｸ"}) {
    for (const std::string_view ending : {"", "右", "２", "2", "２右", "2右", "右２", "右2"}) {
      const bool second = ending.contains("２") || ending.contains('2');
      spellings.push_back({cp932::encode(std::string(stem).append(ending)), stem, second, ending.contains("右")});
    }
  }
  return spellings;
}

/// The pair in MMD's bundled models, which most others copy, mixes two stems.
bool is_standard_second_pair(std::string_view one, std::string_view other) {
  static const std::array pair{cp932::encode("ウィンク２"), cp932::encode("ｳｨﾝｸ２右")};
  return (one == pair[0] && other == pair[1]) || (one == pair[1] && other == pair[0]);
}

}  // namespace

std::vector<std::string> opposite_winks(std::string_view name) {
  static const std::vector<Spelling> spellings = all_spellings();
  const auto wink = std::ranges::find(spellings, name, &Spelling::name);
  if (wink == spellings.end()) {
    return {};
  }
  const auto rank = [&](const Spelling& other) {
    if (is_standard_second_pair(name, other.name)) {
      return 0;
    }
    if (other.stem != wink->stem) {
      return 3;
    }
    return other.name.contains('2') == name.contains('2') ? 1 : 2;
  };
  std::vector<std::string> opposites;
  for (const int wanted : {0, 1, 2, 3}) {
    for (const Spelling& other : spellings) {
      if (other.second == wink->second && other.right != wink->right && rank(other) == wanted) {
        opposites.push_back(other.name);
      }
    }
  }
  return opposites;
}

}  // namespace sugatami::names
