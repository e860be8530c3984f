#include "capture/hands/hands.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <functional>
#include <random>
#include <span>

#include "capture/hands/anatomy.hpp"
#include "capture/hands/wrist.hpp"
#include "math/series.hpp"

namespace sugatami::capture::hands {
namespace {

using Eigen::AngleAxisf;
using Eigen::Quaternionf;
using Eigen::Vector3f;
using keypoints::HandSighting;
using math::degree;
using skeleton::Human;

constexpr float palm_in_legs = 0.11F;
constexpr float finger_tolerance = 12 * degree;
constexpr float wrist_tolerance = 14 * degree;

/// Turned and bent, so that the camera sees the palm at a slant.
Quaternionf true_wrist(std::size_t side) {
  return AngleAxisf(50 * degree, Vector3f::UnitX()) *
         AngleAxisf((side == 0 ? 25.F : -25.F) * degree, Vector3f::UnitZ());
}

/// The index and middle fingers are straight, and the others curled.
float true_bend(std::size_t digit) { return (digit > 2 ? 70.F : 10.F) * degree; }

/// A dancer in a T, with level wrists, far to the side of a turned camera's axis.
Performance standing(std::size_t samples) {
  const View view{Quaternionf(AngleAxisf(25 * degree, Vector3f::UnitY())), {0, 1.5F, -4}, 1200};
  return {.samples = std::vector<Sample>(samples, {.view = view}), .camera = {.image_size = {1920, 1080}}};
}

HandSighting sighting_of(std::size_t side, const Quaternionf& wrist) {
  const View view = standing(1).samples[0].view;
  const Vector3f origin = skeleton::make_human({})[on_side(Human::left_wrist, side)].rest;
  std::array<Vector3f, keypoints::hand_point_count> points;
  points[0].setZero();
  for (std::size_t digit = 0; digit < digit_count; ++digit) {
    const Digit& anatomy = digits()[digit];
    const auto directions =
        anatomy.directions(anatomy.finger({true_bend(digit), true_bend(digit), anatomy.relaxed[2]}));
    points[point_of(digit, 0)] = anatomy.root;
    for (int bone = 0; bone < 3; ++bone) {
      points[point_of(digit, bone + 1)] = points[point_of(digit, bone)] + anatomy.lengths[bone] * directions.col(bone);
    }
  }
  const auto in_camera = [&](Vector3f point) -> Vector3f {
    point.x() *= side == 0 ? 1 : -1;
    return view.rotation.conjugate() * (origin + wrist * (palm_in_legs * point) - view.position);
  };
  const Quaternionf to_crop = Quaternionf::FromTwoVectors(in_camera(points[0]), Vector3f::UnitZ());
  HandSighting sighting{.pose = points};
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Vector3f point = in_camera(points[i]);
    sighting.image[i] = {{960 + 1200 * point.x() / point.z(), 540 - 1200 * point.y() / point.z()}, 1};
    (*sighting.pose)[i] = to_crop * (point - in_camera(points[0]));
  }
  return sighting;
}

/// `detect` may spoil each sighting, or give false for none. The sightings are listed under `named_side`.
Performance traced(std::size_t samples, std::size_t side, const std::function<bool(HandSighting&)>& detect,
                   std::optional<std::size_t> named_side = {}) {
  keypoints::Clip clip{.frames = std::vector<keypoints::Frame>(samples)};
  const HandSighting seen = sighting_of(side, true_wrist(side));
  for (std::uint32_t frame = 0; frame < samples; ++frame) {
    clip.frames[frame].seconds = frame / frames_per_second;
    HandSighting sighting = seen;
    sighting.frame = frame;
    if (detect(sighting)) {
      clip.hands[named_side.value_or(side)].push_back(sighting);
    }
  }
  return with_hands(standing(samples), clip);
}

bool as_it_is(HandSighting& /*sighting*/) { return true; }

Quaternionf wrist_of(const Performance& performance, std::size_t side, std::size_t sample) {
  return performance.samples[sample].pose[on_side(Human::left_wrist, side)].rotation;
}

void check_fingers(const HandShape& shape) {
  for (std::size_t digit = 0; digit < digit_count; ++digit) {
    CAPTURE(digit);
    CHECK(std::abs((shape[digit].bends[0] + shape[digit].bends[1]) / 2 - true_bend(digit)) < finger_tolerance);
  }
}

void check_hand(const Performance& performance, std::size_t side, std::size_t sample) {
  check_fingers(performance.hands[side].at(sample));
  CHECK(wrist_of(performance, side, sample).angularDistance(true_wrist(side)) < wrist_tolerance);
}

void check_relaxed(const Performance& performance, std::size_t side, std::size_t sample) {
  for (std::size_t digit = 0; digit < digit_count; ++digit) {
    CHECK(std::abs(performance.hands[side].at(sample)[digit].bends[0] - digits()[digit].relaxed[0]) < 1e-5F);
  }
  CHECK(wrist_of(performance, side, sample).isApprox(Quaternionf::Identity()));
}

}  // namespace

TEST_CASE("a hand's shape and its wrist are found from 3D or 2D points, and the unseen hand relaxes", "[hands]") {
  const std::size_t side = GENERATE(0, 1);
  const bool has_depth = GENERATE(true, false);
  CAPTURE(side, has_depth);
  const Performance performance = traced(6, side, [&](HandSighting& sighting) {
    sighting.pose = has_depth ? sighting.pose : std::nullopt;
    return true;
  });
  check_hand(performance, side, 3);
  check_relaxed(performance, 1 - side, 3);
}

TEST_CASE("a clip with no hands gets none", "[hands]") {
  CHECK(traced(3, 0, [](HandSighting&) { return false; }).hands[0].empty());
}

TEST_CASE("a hand that a network gives mirrored in depth is turned back", "[hands]") {
  check_hand(traced(6, 0,
                    [](HandSighting& sighting) {
                      for (Vector3f& point : *sighting.pose) {
                        point.z() *= -1;
                      }
                      return true;
                    }),
             0, 3);
}

TEST_CASE("a sighting goes to the wrist that it is at, whatever it is called", "[hands]") {
  const Performance performance = traced(6, 1, as_it_is, 0);
  check_hand(performance, 1, 3);
  check_relaxed(performance, 0, 3);
}

TEST_CASE("what is far from the wrist, of no hand's size, without a palm or only a flicker is not used", "[hands]") {
  const int fault = GENERATE(0, 1, 2, 3);
  const auto spoil = [&](HandSighting& sighting) {
    const Eigen::Vector2f wrist = sighting.image[0].pixel;
    for (keypoints::ImagePoint& point : sighting.image) {
      point.pixel.y() += fault == 0 ? 200 : 0;
      point.pixel += (fault == 1 ? 4 : 0) * (point.pixel - wrist);
    }
    sighting.image[0].confidence = fault == 2 ? 0 : 1;
    return fault != 3 || sighting.frame == 3;
  };
  check_relaxed(traced(6, 0, spoil), 0, 3);
}

TEST_CASE("a shape is held through a gap and relaxes in a long one, while the wrist eases back to the body's",
          "[hands]") {
  const Performance performance =
      traced(120, 0, [](const HandSighting& sighting) { return sighting.frame < 5 || sighting.frame / 5 == 9; });
  check_fingers(performance.hands[0][25]);
  CHECK(wrist_of(performance, 0, 25).isApprox(Quaternionf::Identity()));
  check_fingers(performance.hands[0][75]);
  check_relaxed(performance, 0, 119);
  for (std::size_t i = 1; i < 120; ++i) {
    REQUIRE(wrist_of(performance, 0, i).angularDistance(wrist_of(performance, 0, i - 1)) < 8 * degree);
    REQUIRE(std::abs(performance.hands[0][i][4].bends[1] - performance.hands[0][i - 1][4].bends[1]) < 5 * degree);
  }
}

TEST_CASE("noise and blurred frames do not make the fingers flutter", "[hands]") {
  std::minstd_rand random(1);
  const Performance performance = traced(30, 0, [&](HandSighting& sighting) {
    const float pixels = sighting.frame % 7 == 5 ? 15 : 1;
    for (keypoints::ImagePoint& point : std::span(sighting.image).subspan(1)) {
      point.pixel +=
          pixels * Eigen::Vector2f::NullaryExpr([&] { return static_cast<float>(random() % 201) / 100 - 1; });
    }
    return true;
  });
  for (std::size_t i = 1; i < 30; ++i) {
    check_fingers(performance.hands[0][i]);
    CHECK(std::abs(performance.hands[0][i][3].bends[0] - performance.hands[0][i - 1][3].bends[0]) < 4 * degree);
  }
}

TEST_CASE("a wrist keeps within its limits", "[hands]") {
  const HandSighting overbent = sighting_of(0, wrist_rotation(Vector3f(60, 0, 120) * degree));
  const Performance performance = traced(6, 0, [&](HandSighting& sighting) {
    sighting.image = overbent.image;
    sighting.pose = overbent.pose;
    return true;
  });
  CHECK(std::abs(wrist_angles(wrist_of(performance, 0, 3)).z() - 85 * degree) < 0.1F * degree);
}

}  // namespace sugatami::capture::hands
