// Several files at once: a form feed ends each, and its first line is its path.
#include <ranges>

#include "keypoint_checks.hpp"

void sugatami::fuzz::check(std::string_view input) {
  keypoints::Reader reader;
  for (const auto part : std::views::split(input, '\f')) {
    const std::string_view file(part);
    const std::size_t line_end = file.find('\n');
    if (!reader.add(file.substr(0, line_end), MemorySource(file.substr(line_end + 1)))) {
      break;
    }
  }
  require(keypoints::test::is_sound(reader.finish()));
}
