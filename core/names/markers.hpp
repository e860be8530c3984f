// Finds the parts of a CP932 name that say which side it is on.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sugatami::names {

/// The width of a name that is not kept in a fixed field.
inline constexpr std::size_t any_width = std::string::npos;

enum class Certainty : std::uint8_t {
  sure,      ///< 左 or 右 anywhere, Left or Right as a word, a lone L or R between separators.
  doubtful,  ///< `EyeL`, `lHand`, a marker cut by the field's end, or a foreign one.
  faint,     ///< `TAIL`, `leftover`: a side only if a twin proves it, and otherwise not worth a mention.
};

struct Marker {
  std::size_t offset = 0;
  std::size_t length = 0;
  std::string_view opposite{};
  Certainty certainty = Certainty::sure;
  bool foreign = false;  ///< 左 or 右 in GBK, Big5, CP949 or UTF-8, as tools write it outside Japan.
};

/// In order. A name as long as `width` may have been cut.
std::vector<Marker> find_markers(std::string_view name, std::size_t width);

/// The name with every sure marker turned to its opposite, and `also` as well if given. Foreign markers turn together.
/// It may outgrow its field.
std::string swap_sides(std::string_view name, std::span<const Marker> markers, const Marker* also = nullptr);

/// The name of the other side, going by sure markers alone.
inline std::string swap_sides(std::string_view name) { return swap_sides(name, find_markers(name, any_width)); }

bool has_foreign_marker(std::string_view name);

/// As UTF-8, for a report. Of a foreign name, only the markers and ASCII can be read; `?` stands for the rest.
std::string readable(std::string_view name);

}  // namespace sugatami::names
