#include "center/keying.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <numbers>

#include "center/solver/body.hpp"

namespace sugatami::center {
namespace {

using Eigen::Vector3f;

constexpr float leg = 9.4F;
constexpr float tolerance = 0.03F;  // model units

/// The left foot stays for 20 frames and then takes 10 for a low, turning step, while the body spins.
std::vector<Stance> stepping() {
  std::vector<Stance> stances(200);
  for (std::size_t i = 0; i < stances.size(); ++i) {
    const auto t = static_cast<float>(i);
    const float swing = std::max(static_cast<float>(i % 30) - 19, 0.0F) / 11;
    const float way = std::floor(t / 30) + swing * swing * (3 - 2 * swing);
    stances[i] = {.hips = {t / 100, 0.1F * std::sin(t / 6), 0.2F * std::sin(t / 20)}, .heading = t / 10};
    stances[i].feet[0] = {{0.3F * way, 0.2F * swing * (1 - swing), 0}, way, swing == 0};
  }
  return stances;
}

float heading_error(const vmd::BoneKey& key, float heading) {
  return (key.rotation * -Vector3f::UnitZ() - forward_at(heading)).norm();
}

TEST_CASE("A planted foot is motionless after thinning, and no foot goes below the floor", "[center]") {
  const std::vector<Stance> stances = stepping();
  for (const float allowed : {tolerance, 1.0F}) {
    const vmd::BoneKeys keys = foot_keys(stances, 0, leg, {.tolerance = allowed});
    CHECK(keys.size() < 40);
    for (std::uint32_t i = 1; i < stances.size(); ++i) {
      const vmd::BoneKey now = vmd::play(keys, i);
      const vmd::BoneKey before = vmd::play(keys, i - 1);
      CHECK(now.position.y() >= 0);
      CHECK(heading_error(now, stances[i].feet[0].heading) <= allowed);
      if (stances[i].feet[0].planted && stances[i - 1].feet[0].planted) {
        CHECK(now.position == before.position);
        CHECK(now.rotation.coeffs() == before.rotation.coeffs());
      }
    }
  }
}

TEST_CASE("A foot that turns and tips at once plays within the tolerance, with its toes down", "[center]") {
  std::vector<Stance> stances(120);
  for (std::size_t i = 0; i < stances.size(); ++i) {
    const auto t = static_cast<float>(i);
    stances[i].feet[0] = {.heading = t / 20, .pitch = std::abs(std::remainder(t / 30, 2.0F))};
  }
  const vmd::BoneKeys keys = foot_keys(stances, 0, leg, {.tolerance = tolerance});
  CHECK(keys.size() < 20);
  for (std::uint32_t i = 0; i < stances.size(); ++i) {
    const Foot& foot = stances[i].feet[0];
    const Vector3f toes = std::cos(foot.pitch) * forward_at(foot.heading) - std::sin(foot.pitch) * Vector3f::UnitY();
    CHECK((vmd::play(keys, i).rotation * -Vector3f::UnitZ() - toes).norm() <= tolerance);
  }
}

TEST_CASE("Feet that trail a body at the origin are at rest, and change places when it turns round", "[center]") {
  std::vector<Stance> stances{{}, {.hips = {1, -0.3F, 0}, .heading = std::numbers::pi_v<float>}};
  trail_feet(stances);
  const vmd::BoneKeys left_keys = foot_keys(stances, 0, leg, {});
  const vmd::BoneKeys right_keys = foot_keys(stances, 1, leg, {});
  CHECK(left_keys[0].position.isZero());
  CHECK(right_keys[0].position.isZero());
  CHECK(left_keys[1].position.y() == 0);
  CHECK(std::abs(left_keys[1].position.x() - (leg - 1.6F)) < 0.01F);
  CHECK(std::abs(right_keys[1].position.x() - (leg + 1.6F)) < 0.01F);
}

TEST_CASE("The centre and the groove together play the track and its facing within the tolerance", "[center]") {
  const std::vector<Stance> stances = stepping();
  std::vector<Vector3f> positions;
  positions.reserve(stances.size());
  for (const Stance& stance : stances) {
    positions.emplace_back(stance.hips * leg);
  }
  for (const bool groove : {false, true}) {
    const Keying keying{.start = 100, .tolerance = tolerance, .groove = groove};
    const vmd::BoneKeys center_keys = body_keys(positions, stances, center_share(keying), keying.start);
    const vmd::BoneKeys groove_keys = body_keys(positions, {}, groove_share(keying), keying.start);
    CHECK(center_keys.front().frame == 100);
    for (std::uint32_t i = 0; i < stances.size(); ++i) {
      const vmd::BoneKey on_center = vmd::play(center_keys, 100 + i);
      const vmd::BoneKey on_groove = vmd::play(groove_keys, 100 + i);
      CHECK((on_center.position + on_groove.position - positions[i]).norm() <= tolerance);
      CHECK((groove ? on_center : on_groove).position.y() == 0);
      CHECK(heading_error(on_center, stances[i].heading) <= tolerance);
    }
  }
}

}  // namespace
}  // namespace sugatami::center
