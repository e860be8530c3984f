#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "keypoints/files.hpp"

namespace sugatami::keypoints::test {
namespace {

std::string list_of(const std::function<std::string(int)>& frame) { return "[" + joined(3, ",", frame) + "]"; }

void check_both_hands(const std::string& text) {
  CAPTURE(text.substr(0, 200));
  const Recording recording = accepted(read_one(text));
  CHECK(shows_dancer(recording, 3));
  CHECK(shows_hand(clip_of(recording), 0));
  CHECK(shows_hand(clip_of(recording), 1));
}

}  // namespace

TEST_CASE("OpenPose's and DWPose's hands are read, and an undetected one is absent", "[keypoints]") {
  const std::string left = GENERATE(std::string("null"), std::string("[]"), "[" + hand_points("0,0,0", 0) + "]");
  const Clip clip = clip_of(accepted(read_one(controlnet(3, [&](int f) {
    return replaced(openpose_person(f), R"("face_)",
                    R"("hand_left_keypoints_2d":)" + left + R"(,"hand_right_keypoints_2d":[)" +
                        hand_points("$x,$y,0.8", 1) + R"(],"hand_right_keypoints_3d":[],"face_)");
  }))));
  CHECK(clip.hands[0].empty());
  REQUIRE(shows_hand(clip, 1));
  CHECK_FALSE(clip.hands[1][0].pose);
}

TEST_CASE("Halpe's and WholeBody's points end with the hands", "[keypoints]") {
  const auto [layout, body, face] = GENERATE(table<Layout, int, int>({
      {Layout::halpe_26, 26, 0},
      {Layout::halpe_26, 26, 68},
      {Layout::wholebody_133, 23, 68},
  }));
  const auto all = [&](const std::string& pattern, int f) {
    const auto parts = parts_of(layout);
    const auto point = [&](int i) {
      const Eigen::Vector2f pixel = Dancer().pixel(i < body ? parts[i] : "nose", f);
      return replaced(replaced(pattern, "$x", std::to_string(pixel.x())), "$y", std::to_string(pixel.y()));
    };
    return "[" + joined(body + face, ",", point) + "," + hand_points(pattern, 0) + "," + hand_points(pattern, 1) + "]";
  };
  check_both_hands(list_of(
      [&](int f) { return R"({"image_id":)" + std::to_string(f) + R"(,"keypoints":)" + all("$x,$y,0.9", f) + "}"; }));
  check_both_hands(list_of([&](int f) {
    return R"({"instances":[{"keypoints":)" + all("[$x,$y]", f) + R"(,"keypoint_scores":)" + all("0.9", f) + "}]}";
  }));
  check_both_hands(list_of(
      [&](int f) { return R"({"keypoints":[)" + all("[$x,$y]", f) + R"(],"scores":[)" + all("0.9", f) + "]}"; }));
}

TEST_CASE("Holistic's hands are read from JSON", "[keypoints]") {
  const std::string point = GENERATE(R"({"x":$u,"y":$v,"z":-0.01,"visibility":0})", "[$u,$v,-0.01]");
  check_both_hands(list_of([&](int f) {
    return R"({"left_hand_landmarks":[)" + hand_points(point, 0) + R"(],"pose_landmarks":[)" + landmarks("[$u,$v]", f) +
           R"(],"rightHandLandmarks":[)" + hand_points(point, 1) + "]}";
  }));
}

TEST_CASE("Holistic's hands are read from wide and long tables", "[keypoints]") {
  check_both_hands(landmarks("x$i,y$i", 0) + "," + hand_points("lh_$i_x,lh_$i_y", 0) + "," +
                   hand_points("right_hand_x$i,right_hand_y$i", 1) + "\n" + joined(3, "\n", [](int f) {
                     return landmarks("$u,$v", f) + "," + hand_points("$u,$v", 0) + "," + hand_points("$u,$v", 1);
                   }));
  check_both_hands("frame,type,landmark_index,x,y\n" + joined(3, "", [](int f) {
                     return hand_points(std::to_string(f) + ",left_hand,$i,$u,$v\n", 0, "") +
                            points("$f,pose,$i,$u,$v\n", "", Layout::mediapipe_33, f) +
                            hand_points(std::to_string(f) + ",right_hand,$i,$u,$v\n", 1, "");
                   }));
}

TEST_CASE("hands without a body are no clip", "[keypoints]") {
  const auto frame = [](int) { return R"({"left_hand":[)" + hand_points("[$u,$v]", 0) + "]}"; };
  CHECK(refused(read_one(list_of(frame))).code == ErrorCode::not_keypoints);
}

}  // namespace sugatami::keypoints::test
