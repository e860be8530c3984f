#include "vmd/bone_key.hpp"

#include <catch2/catch_test_macros.hpp>
#include <string>

#include "vmd/records.hpp"

namespace sugatami::vmd {
namespace {

using animation::Curve;
using animation::Key;

TEST_CASE("Each row of curve bytes is the one before shifted by a byte, and the flag is MMD's", "[center]") {
  Key key{.curves = {Curve{1, 5, 9, 13}, Curve{2, 6, 10, 14}, Curve{3, 7, 11, 15}, Curve{4, 8, 12, 16}}};
  std::string record(bone::size, 'x');
  write_bone_key(record.data(), "bone", key);
  const std::string row = "\1\2\3\4\5\6\7\10\11\12\13\14\15\16\17\20";
  const std::string zeros(3, '\0');
  CHECK(record.substr(0, bone::name_width) == "bone" + std::string(11, '\0'));
  CHECK(record.substr(bone::curves) == "\1\2" + zeros.substr(1) + row.substr(4) + row.substr(1) + zeros.substr(2) +
                                           row.substr(2) + zeros.substr(1) + row.substr(3) + zeros);
  CHECK_FALSE(read_bone_key(record.data()).physics_off);

  key.physics_off = true;
  write_bone_key(record.data(), "bone", key);
  CHECK(record.substr(bone::curves + 2, 2) == "\x63\x0f");
  CHECK(read_bone_key(record.data()).physics_off);
}

TEST_CASE("A key reads back as it was written", "[center]") {
  const Key key{7, {1, 2, 3}, {0.5F, 0.1F, 0.2F, 0.3F}, {Curve{}, Curve{}, Curve{3, 7, 11, 15}, Curve{4, 8, 12, 16}}};
  std::string record(bone::size, '\0');
  write_bone_key(record.data(), "bone", key);
  const Key read = read_bone_key(record.data());
  CHECK(read.frame == 7);
  CHECK(read.position == key.position);
  CHECK(read.rotation.coeffs() == key.rotation.coeffs());
  CHECK(read.curves[2].x1 == 3);
  CHECK(read.curves[3].y2 == 16);
}

}  // namespace
}  // namespace sugatami::vmd
