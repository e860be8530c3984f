#include "text/cp932.hpp"

#include <catch2/catch_test_macros.hpp>

namespace sugatami::cp932 {

TEST_CASE("CP932 text survives a round trip", "[text]") {
  const std::string bytes = "\x8d\xb6\x98\x72_L\xb3\xa8\x87\x40";
  CHECK(decode(bytes) == "左腕_Lｳｨ①");
  CHECK(encode("左腕_Lｳｨ①") == bytes);
}

TEST_CASE("a character with two codes is written as Windows writes it", "[text]") {
  CHECK(decode("\xee\xe0") == "髙");
  CHECK(encode("髙") == "\xfb\xfc");
  CHECK(encode("≒") == "\x81\xe0");
}

TEST_CASE("bytes that are not CP932 are shown as U+FFFD", "[text]") {
  CHECK(decode("a\x8d") == "a\uFFFD");
  CHECK(decode("\xfd\x85\x40") == "\uFFFD\uFFFD");
}

TEST_CASE("text that CP932 cannot hold becomes question marks", "[text]") {
  CHECK(encode("发1") == "?1");
  CHECK(encode("😀") == "?");
  CHECK(encode("\xff") == "?");
}

}  // namespace sugatami::cp932
