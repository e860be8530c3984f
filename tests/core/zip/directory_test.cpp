#include "zip/directory.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "zip/zip_file.hpp"

namespace sugatami::zip::test {
namespace {

ErrorCode refusal(const std::string& zip, const Usage& used = {}) {
  const auto entries = read_directory(MemorySource(zip), used);
  REQUIRE_FALSE(entries);
  return entries.error().code;
}

}  // namespace

TEST_CASE("each entry's name and data are found, in a Zip64 too", "[zip]") {
  const std::string unicode_path = fields(std::uint16_t{0x7075}, std::uint16_t{8}, '\1', 0U) + "左";
  const std::string zip =
      write_zip({{"one", "12", 40, 1}, {.name = "?", .extras = unicode_path}, {.flags = 0x800}}, GENERATE(false, true));
  const auto entries = read_directory(MemorySource(zip)).value();
  REQUIRE(entries.size() == 3);
  CHECK(zip.substr(entries[0].name_offset, entries[0].name_size) == "one");
  CHECK(zip.substr(entries[0].packed_offset, entries[0].packed_size) == "12");
  CHECK(entries[0].size == 40);
  CHECK(entries[0].crc == 0xC4C);
  CHECK((entries[0].is_encrypted == 1 && entries[0].is_utf8 == 0));
  CHECK(zip.substr(entries[1].name_offset, entries[1].name_size) == "左");
  CHECK((entries[1].is_utf8 == 1 && entries[2].is_utf8 == 1));
  CHECK(read_directory(MemorySource(write_zip({}))).value().empty());
}

TEST_CASE("a zip that is cut anywhere is refused, and a changed byte never gives a range outside it", "[zip]") {
  const std::string zip = write_zip({{}, {.name = "b"}}, GENERATE(false, true));
  for (std::size_t at = 0; at < zip.size(); ++at) {
    REQUIRE(refusal(zip.substr(0, at)) == ErrorCode::zip_damaged);
    std::string changed = zip;
    changed[at] = '\xff';
    for (const Entry& entry : read_directory(MemorySource(changed)).value_or(std::vector<Entry>())) {
      REQUIRE(entry.name_offset + std::size_t{entry.name_size} <= zip.size());
      REQUIRE(entry.packed_offset + std::size_t{entry.packed_size} <= zip.size());
    }
  }
}

TEST_CASE("a zip is held to the limits, with what others have used of them", "[zip]") {
  CHECK(read_directory(MemorySource(write_zip({{.size = harmless_bytes}}))));
  CHECK(refusal(write_zip({{.size = harmless_bytes + 1}})) == ErrorCode::zip_expands_too_far);
  CHECK(refusal(write_zip({{.size = (std::uint64_t{1} << 32) + 1}}, true)) == ErrorCode::zip_too_large);
  CHECK(refusal(write_zip({{}}), {.bytes = most_unpacked_bytes}) == ErrorCode::zip_too_large);
  CHECK(refusal(write_zip({{}, {}}), {.entries = most_entries - 1}) == ErrorCode::zip_too_many_files);
}

}  // namespace sugatami::zip::test
