#include "vmd/bone_key.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <string>

#include "vmd/records.hpp"

namespace sugatami::vmd {
namespace {

/// The curve by bisection, as players solve it.
double bisected(const Curve& curve, double time) {
  const auto cubic = [](double a, double b, double t) {
    return 3 * (1 - t) * t * ((1 - t) * a + t * b) / 127 + t * t * t;
  };
  double low = 0;
  double high = 1;
  for (int step = 0; step < 50; ++step) {
    const double middle = (low + high) / 2;
    (cubic(curve.x1, curve.x2, middle) < time ? low : high) = middle;
  }
  return cubic(curve.y1, curve.y2, low);
}

Eigen::Quaternionf turn(float radians) {
  return Eigen::Quaternionf(Eigen::AngleAxisf(radians, Eigen::Vector3f::UnitY()));
}

TEST_CASE("A curve gives what bisection gives, even where it is level or upright", "[center]") {
  for (const Curve curve : {Curve{}, Curve{64, 0, 64, 127}, Curve{127, 0, 0, 127}, Curve{0, 127, 0, 127},
                            Curve{127, 0, 127, 0}, Curve{0, 90, 127, 10}}) {
    for (int i = 0; i <= 40; ++i) {
      CHECK(std::abs(curve.progress_at(i / 40.0) - bisected(curve, i / 40.0)) < 1e-4);
    }
  }
}

TEST_CASE("Each row of curve bytes is the one before shifted by a byte, and the flag is MMD's", "[center]") {
  BoneKey key{.curves = {Curve{1, 5, 9, 13}, Curve{2, 6, 10, 14}, Curve{3, 7, 11, 15}, Curve{4, 8, 12, 16}}};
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
  const BoneKey key{
      7, {1, 2, 3}, {0.5F, 0.1F, 0.2F, 0.3F}, {Curve{}, Curve{}, Curve{3, 7, 11, 15}, Curve{4, 8, 12, 16}}};
  std::string record(bone::size, '\0');
  write_bone_key(record.data(), "bone", key);
  const BoneKey read = read_bone_key(record.data());
  CHECK(read.frame == 7);
  CHECK(read.position == key.position);
  CHECK(read.rotation.coeffs() == key.rotation.coeffs());
  CHECK(read.curves[2].x1 == 3);
  CHECK(read.curves[3].y2 == 16);
}

TEST_CASE("A span plays by the curves of the key that ends it, and a bone holds still outside its keys", "[center]") {
  const Curve late{127, 0, 127, 0};
  const BoneKeys keys{{10, {1, 1, 1}, turn(0)}, {20, {3, 3, 3}, turn(1), {Curve{}, late, Curve{}, late}}};
  const auto part = static_cast<float>(bisected(late, 0.5));
  CHECK(play(keys, 15).position.isApprox(Eigen::Vector3f(2, 1 + 2 * part, 2)));
  CHECK(play(keys, 15).rotation.isApprox(turn(part)));
  CHECK(play(keys, 0).position == keys[0].position);
  CHECK(play(keys, 99).position == keys[1].position);
  CHECK(play({}, 5).position.isZero());
}

}  // namespace
}  // namespace sugatami::vmd
