#include "bytes/cursor.hpp"

#include <catch2/catch_test_macros.hpp>

#include "support/bytes.hpp"

namespace sugatami {
namespace {

std::string several_windows() {
  std::string bytes(3 * Source::window_size + 17, '\0');
  for (std::size_t offset = 0; offset < bytes.size(); ++offset) {
    bytes[offset] = static_cast<char>(offset % 251);
  }
  return bytes;
}

}  // namespace

TEST_CASE("a cursor's copy has every byte, with the edits that straddle windows", "[bytes]") {
  std::string bytes = several_windows();
  const std::string original = bytes;
  const MemorySource source(original);
  test::StringSink copy;
  Cursor cursor(source, &copy);
  cursor.skip(2 * Source::window_size - 1);
  std::ranges::fill(cursor.take(3), 'x');
  cursor.finish();
  CHECK(copy.bytes() == bytes.replace(2 * Source::window_size - 1, 3, "xxx"));
}

TEST_CASE("a cursor with no copy lands right after a long skip", "[bytes]") {
  const std::string bytes = several_windows();
  const MemorySource source(bytes);
  Cursor cursor(source);
  cursor.take(5);
  cursor.skip(2 * Source::window_size);
  CHECK(std::string_view(cursor.take(9)) == bytes.substr(2 * Source::window_size + 5, 9));
  CHECK(cursor.remaining() == Source::window_size + 3);
}

}  // namespace sugatami
