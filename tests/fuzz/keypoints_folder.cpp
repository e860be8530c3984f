// Several files at once: a form feed ends each, and its first line is its path.
#include <ranges>

#include "keypoints_target.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace sugatami::keypoints;
  Reader reader;
  for (const auto part : std::views::split(test::as_text(data, size), '\f')) {
    const std::string_view file(part);
    const std::size_t line_end = file.find('\n');
    if (!reader.add(file.substr(0, line_end), sugatami::MemorySource(file.substr(line_end + 1)))) {
      break;
    }
  }
  if (!test::is_sound(reader.finish())) {
    std::abort();
  }
  return 0;
}
