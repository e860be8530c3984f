#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <random>

#include "keypoints/files.hpp"

namespace sugatami::keypoints::test {

TEST_CASE("each layout is told by its count and the body's shape", "[keypoints]") {
  using enum Layout;
  const Layout layout = GENERATE(coco_17, human36m, coco_18, body_25_first_18, body_25, body_25b, halpe_26,
                                 wholebody_133, mpi_15, mpii_16, jhmdb_15, crowdpose_14, aic_14, lsp_14, mediapipe_33);
  const Recording recording = accepted(read_one(controlnet(4, layout)));
  CHECK(recording.layout == layout);
  CHECK(shows_dancer(recording, 4));
}

TEST_CASE("layouts are told apart when the legs are out of view", "[keypoints]") {
  using enum Layout;
  const Layout layout = GENERATE(coco_17, human36m, coco_18, body_25_first_18, body_25, body_25b);
  const auto parts = parts_of(layout);
  const auto person = [&](int f) {
    const auto point = [&](int i) {
      const Eigen::Vector2f pixel = Dancer().pixel(parts[i], f);
      return pixel.y() > 550 ? "0,0,0" : std::to_string(pixel.x()) + "," + std::to_string(pixel.y()) + ",1";
    };
    return R"({"pose_keypoints_2d":[)" + joined(static_cast<int>(parts.size()), ",", point) + "]}";
  };
  CHECK(accepted(read_one(controlnet(4, person))).layout == layout);
}

TEST_CASE("points that are no body are refused", "[keypoints]") {
  std::minstd_rand random(1);
  const auto scatter = [&](int count) {
    return controlnet(60, [&](int) {
      const auto point = [&](int) {
        return std::to_string(random() % 1000) + "," + std::to_string(random() % 1000) + ",1";
      };
      return R"({"pose_keypoints_2d":[)" + joined(count, ",", point) + "]}";
    });
  };
  CHECK(refused(read_one(scatter(GENERATE(17, 18, 25, 33)))).code == ErrorCode::not_a_body);

  const Error hand = refused(read_one(scatter(21)));
  CHECK(hand.code == ErrorCode::unknown_layout);
  CHECK(hand.count == 21);
}

TEST_CASE("points that all coincide are no body", "[keypoints]") {
  CHECK(refused(read_one(joined(3, "\n", [](int) { return points("5 7", " ", Layout::coco_18, 0); }))).code ==
        ErrorCode::not_a_body);
}

TEST_CASE("points measured from the hips are refused", "[keypoints]") {
  const std::string key = GENERATE("landmarks", "world_landmarks");
  const auto frame = [&](int f) { return "{\"" + key + "\":[" + landmarks("[$X,$Y,$Z]", f) + "]}"; };
  CHECK(refused(read_one("[" + joined(3, ",", frame) + "]")).code == ErrorCode::world_landmarks_only);
}

}  // namespace sugatami::keypoints::test
