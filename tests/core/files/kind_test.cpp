#include "files/kind.hpp"

#include <catch2/catch_test_macros.hpp>

namespace sugatami {

using namespace std::string_view_literals;

TEST_CASE("a file is identified by its first bytes", "[files]") {
  const auto kind = [](std::string_view head) { return identify(MemorySource(head)); };
  CHECK(kind("Vocaloid Motion Data 0002") == FileKind::motion);
  CHECK(kind("Vocaloid Pose Data file") == FileKind::pose);
  CHECK(kind("PMX \0\0\0@"sv) == FileKind::model);
  CHECK(kind("Pmd\0\0\x80?"sv) == FileKind::model);
  CHECK(kind("Polygon Movie maker 0002") == FileKind::project);
  CHECK(kind("PK\3\4") == FileKind::zip);
  CHECK(kind("\0\0\0 ftypisom"sv) == FileKind::video);
  CHECK(kind("{\"people\": []}") == FileKind::other);
  CHECK(kind("cam_wide,x,y") == FileKind::other);
  CHECK(kind("") == FileKind::other);
}

TEST_CASE("a file may be as large as the limit, and no larger", "[files]") {
  CHECK(check_size(most_file_bytes));
  CHECK(check_size(most_file_bytes + 1).error().code == ErrorCode::too_large);
  CHECK(check_size(0).error().code == ErrorCode::empty_file);
}

}  // namespace sugatami
