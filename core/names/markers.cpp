#include "names/markers.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "text/cp932.hpp"

namespace sugatami::names {
namespace {

enum class Form : std::uint8_t { kanji, word, capital, small_letter };

struct Sides {
  Form form;
  std::array<std::string_view, 2> spellings;
};

// Words come before the letters that they begin with.
constexpr std::array all_sides{
    Sides{Form::kanji, {"\x8d\xb6", "\x89\x45"}},  // 左, 右
    Sides{Form::word, {"Left", "Right"}},           Sides{Form::word, {"left", "right"}},
    Sides{Form::word, {"LEFT", "RIGHT"}},           Sides{Form::capital, {"L", "R"}},
    Sides{Form::capital, {"\x82\x6b", "\x82\x71"}},  // Ｌ, Ｒ
    Sides{Form::small_letter, {"l", "r"}},
};

/// 左 and 右 in GBK, Big5, CP949 and UTF-8.
constexpr std::array<std::array<std::string_view, 2>, 4> foreign_sides{
    {{"\xd7\xf3", "\xd3\xd2"}, {"\xa5\xaa", "\xa5\x6b"}, {"\xf1\xa7", "\xe9\xd3"}, {"左", "右"}}};

/// Most characters start no marker, and this spares them the search.
constexpr auto starts_marker = [] {
  std::array<bool, 256> table{};
  for (const Sides& sides : all_sides) {
    for (const std::string_view spelling : sides.spellings) {
      table[static_cast<unsigned char>(spelling[0])] = true;
    }
  }
  return table;
}();

bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

enum class Neighbour : std::uint8_t { separator, lower, upper, other };

/// The ends of a name count as separators.
Neighbour classify(std::string_view character) {
  if (character.empty() || std::string_view("_.- ()[]:").contains(character[0])) {
    return Neighbour::separator;
  }
  if (character[0] >= 'a' && character[0] <= 'z') {
    return Neighbour::lower;
  }
  return character[0] >= 'A' && character[0] <= 'Z' ? Neighbour::upper : Neighbour::other;
}

Certainty judge_word(std::string_view word, Neighbour before, Neighbour after) {
  // A change of case starts a word too: armLeft, IKLeft, leftArm.
  const Neighbour first = classify(word);
  const Neighbour last = classify(word.substr(word.size() - 1));
  const bool joined_before = before == last || (before == Neighbour::upper && first == Neighbour::lower);
  const bool starts = !joined_before || first != last;
  const bool ends = after != Neighbour::lower && after != last;
  return starts && ends ? Certainty::sure : Certainty::faint;
}

std::optional<Certainty> judge(Form form, std::string_view spelling, Neighbour before, Neighbour after) {
  using enum Neighbour;
  if (form == Form::word) {
    return judge_word(spelling, before, after);
  }
  if (form == Form::kanji || (before == separator && after == separator)) {
    return Certainty::sure;
  }
  if (form == Form::small_letter) {
    return before == separator && after == upper ? std::optional(Certainty::doubtful) : std::nullopt;
  }
  if (after == lower) {
    return std::nullopt;
  }
  return before == upper || after == upper ? Certainty::faint : Certainty::doubtful;
}

std::optional<Marker> whole_marker(std::string_view name, std::size_t offset, Neighbour before) {
  for (const auto& [form, spellings] : all_sides) {
    for (const int side : {0, 1}) {
      const std::string_view spelling = spellings[side];
      if (name[offset] == spelling[0] && name.substr(offset).starts_with(spelling)) {
        const auto certainty = judge(form, spelling, before, classify(name.substr(offset + spelling.size())));
        return certainty.transform(
            [&](Certainty how) { return Marker{offset, spelling.size(), spellings[1 - side], how}; });
      }
    }
  }
  return std::nullopt;
}

/// The start of a marker that the field's end has cut. A lone lead byte may as well be the start of 下 as of 右.
std::optional<Marker> cut_marker(std::string_view name, std::size_t offset, Neighbour before) {
  const std::string_view rest = name.substr(offset);
  for (const auto& [form, spellings] : all_sides) {
    const bool possible = form == Form::kanji || (form == Form::word && before != classify(rest));
    for (const int side : {0, 1}) {
      if (possible && spellings[side].starts_with(rest)) {
        return Marker{offset, rest.size(), spellings[1 - side].substr(0, rest.size()), Certainty::doubtful};
      }
    }
  }
  return std::nullopt;
}

/// A foreign encoding has character boundaries of its own: what is not ASCII is as long as its 左.
std::vector<Marker> foreign_markers(std::string_view name) {
  std::vector<Marker> markers;
  for (const auto& spellings : foreign_sides) {
    const std::size_t length = spellings[0].size();
    for (std::size_t offset = 0; offset < name.size(); offset += is_ascii(name[offset]) ? 1 : length) {
      for (const int side : {0, 1}) {
        if (name[offset] == spellings[side][0] && name.substr(offset).starts_with(spellings[side])) {
          markers.push_back({offset, length, spellings[1 - side], Certainty::doubtful, true});
        }
      }
    }
    if (!markers.empty()) {
      break;
    }
  }
  return markers;
}

std::vector<Marker> cp932_markers(std::string_view name, std::size_t width) {
  std::vector<Marker> markers;
  std::string_view previous;
  for (std::size_t offset = 0; offset < name.size(); offset += previous.size()) {
    const bool within_marker = !markers.empty() && offset < markers.back().offset + markers.back().length;
    if (starts_marker[static_cast<unsigned char>(name[offset])] && !within_marker) {
      auto marker = whole_marker(name, offset, classify(previous));
      if (!marker && name.size() == width) {
        marker = cut_marker(name, offset, classify(previous));
      }
      if (marker) {
        markers.push_back(*marker);
      }
    }
    previous = cp932::character_at(name, offset);
  }
  return markers;
}

}  // namespace

std::vector<Marker> find_markers(std::string_view name, std::size_t width) {
  std::vector<Marker> markers = cp932_markers(name, width);
  if (std::ranges::contains(markers, Certainty::sure, &Marker::certainty)) {
    return markers;
  }
  std::vector<Marker> foreign = foreign_markers(name);
  return foreign.empty() ? std::move(markers) : std::move(foreign);
}

std::string swap_sides(std::string_view name, std::span<const Marker> markers, const Marker* also) {
  std::string swapped;
  std::size_t copied = 0;
  for (const Marker& marker : markers) {
    if (marker.certainty == Certainty::sure || &marker == also || (also && marker.foreign)) {
      swapped.append(name, copied, marker.offset - copied).append(marker.opposite);
      copied = marker.offset + marker.length;
    }
  }
  return swapped.append(name, copied);
}

bool has_foreign_marker(std::string_view name) {
  return !foreign_markers(name).empty() && find_markers(name, any_width).front().foreign;
}

std::string readable(std::string_view name) {
  if (!has_foreign_marker(name)) {
    return cp932::decode(name);
  }
  const auto& spellings = *std::ranges::find_if(foreign_sides, [&](const auto& sides) {
    return std::ranges::contains(sides, foreign_markers(name).front().opposite);
  });
  std::string text;
  while (!name.empty()) {
    const std::string_view character = name.substr(0, is_ascii(name[0]) ? 1 : spellings[0].size());
    if (std::ranges::contains(spellings, character)) {
      text += foreign_sides.back()[character == spellings[0] ? 0 : 1];
    } else {
      text += is_ascii(name[0]) ? name[0] : '?';
    }
    name.remove_prefix(character.size());
  }
  return text;
}

}  // namespace sugatami::names
