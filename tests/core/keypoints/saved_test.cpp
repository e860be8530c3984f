#include <array>
#include <catch2/catch_test_macros.hpp>

#include "keypoints/files.hpp"

namespace sugatami::keypoints::test {
namespace {

/// Users keep such files, so this text must never change.
constexpr const char* version_1 = R"(
{"format":"sugatami-keypoints","version":1,"layout":"mediapipe-33",
"width":2000,"height":1000,"cuts":[3,12.5,99],"cameraMoves":[[1,2],[11,12.25]],"frames":[
{"time":12,"image":[
  0.25,0.228,0.9, 0.256,0.216,0.9, 0.256,0.216,0.9, 0.256,0.216,0.9, 0.244,0.216,0.9, 0.244,0.216,0.9,
  0.244,0.216,0.9, 0.264,0.224,0.9, 0.236,0.224,0.9, 0.254,0.244,0.9, 0.246,0.244,0.9, 0.284,0.3,0.9, 0.216,0.3,0.9,
  0.298,0.408,0.9, 0.202,0.408,0.9, 0.304,0.508,0.9, 0.196,0.508,0.9, 0.306,0.54,0.9, 0.194,0.54,0.9,
  0.306,0.54,0.9, 0.194,0.54,0.9, 0.306,0.54,0.9, 0.194,0.54,0.9, 0.27,0.5,0.9, 0.23,0.5,0.9, 0.274,0.664,0.9,
  0.226,0.664,0.9, 0.276,0.824,0.9, 0.224,0.824,0.9, 0.274,0.844,0.9, 0.226,0.844,0.9, 0.282,0.856,0.9,
  0.218,0.856,0.9],"world":[
  0,-0.68,-0.1, 0.03,-0.71,-0.08, 0.03,-0.71,-0.08, 0.03,-0.71,-0.08, -0.03,-0.71,-0.08, -0.03,-0.71,-0.08,
  -0.03,-0.71,-0.08, 0.07,-0.69,0, -0.07,-0.69,0, 0.02,-0.64,-0.08, -0.02,-0.64,-0.08, 0.17,-0.5,0, -0.17,-0.5,0,
  0.24,-0.23,0.02, -0.24,-0.23,0.02, 0.27,0.02,-0.05, -0.27,0.02,-0.05, 0.28,0.1,-0.05, -0.28,0.1,-0.05,
  0.28,0.1,-0.05, -0.28,0.1,-0.05, 0.28,0.1,-0.05, -0.28,0.1,-0.05, 0.1,0,0, -0.1,0,0, 0.12,0.41,-0.03,
  -0.12,0.41,-0.03, 0.13,0.81,0.02, -0.13,0.81,0.02, 0.12,0.86,0.06, -0.12,0.86,0.06, 0.16,0.89,-0.1,
  -0.16,0.89,-0.1]},
{"time":12.25,"image":null,"world":null},
{"time":12.5,"image":[
  0.75,0.228,0.9, 0.756,0.216,0.9, 0.756,0.216,0.9, 0.756,0.216,0.9, 0.744,0.216,0.9, 0.744,0.216,0.9,
  0.744,0.216,0.9, 0.764,0.224,0.9, 0.736,0.224,0.9, 0.754,0.244,0.9, 0.746,0.244,0.9, 0.784,0.3,0.9, 0.716,0.3,0.9,
  0.798,0.408,0.9, 0.702,0.408,0.9, 0.804,0.508,0.9, 0.696,0.508,0.9, 0.806,0.54,0.9, 0.694,0.54,0.9,
  0.806,0.54,0.9, 0.694,0.54,0.9, 0.806,0.54,0.9, 0.694,0.54,0.9, 0.77,0.5,0.9, 0.73,0.5,0.9, 0.774,0.664,0.9,
  0.726,0.664,0.9, 0.776,0.824,0.9, 0.724,0.824,0.9, 0.774,0.844,0.9, 0.726,0.844,0.9, 0.782,0.856,0.9,
  0.718,0.856,0.9],"world":null}]})";

}  // namespace

TEST_CASE("a version 1 file of saved keypoints opens whole", "[keypoints]") {
  const Recording recording = accepted(read_one(version_1));
  CHECK(recording.format == Format::sugatami);
  CHECK(recording.first_timestamp == 12);
  CHECK(recording.frame_rate == 4);
  CHECK(recording.warnings.empty());

  const Clip clip = *make_clip(recording);
  CHECK(clip.image_size == Eigen::Vector2f(2000, 1000));
  CHECK(clip.pose_source == PoseSource::mediapipe);
  CHECK(clip.cuts == std::vector{0.5});
  REQUIRE(clip.camera_moves.size() == 1);
  CHECK(clip.camera_moves[0].from == 0);
  CHECK(clip.camera_moves[0].to == 0.25);

  REQUIRE(clip.frames.size() == 3);
  CHECK(clip.frames[0].image[Joint::left_hip].pixel.isApprox(Eigen::Vector2f(540, 500)));
  CHECK(clip.frames[0].image[Joint::left_hip].confidence == 0.9F);
  CHECK(clip.frames[0].pose[Joint::nose].position.isApprox(Eigen::Vector3f(0, 0.68F, -0.1F)));
  CHECK_FALSE(clip.frames[1].image[Joint::left_hip].seen());
  CHECK(clip.frames[2].seconds == 0.5);
  CHECK(clip.frames[2].image[Joint::left_hip].pixel.isApprox(Eigen::Vector2f(1540, 500)));
  CHECK_FALSE(clip.frames[2].pose[Joint::nose].known);
}

TEST_CASE("saved keypoints give every joint and its pose", "[keypoints]") {
  const Recording recording = accepted(read_one(saved(4)));
  CHECK(shows_dancer(recording, 4));
  CHECK(shows_pose(clip_of(recording).frames[3].pose, Layout::mediapipe_33, 3));
}

TEST_CASE("version 2 adds the camera's motion and the hands", "[keypoints]") {
  const Recording recording = accepted(read_one(replaced(saved_with_hands(3), "[0.010000,0.2,0.3,1.5]", "null")));
  CHECK(shows_dancer(recording, 3));
  const Clip clip = clip_of(recording);
  CHECK(clip.camera_fov == 60);
  CHECK_FALSE(clip.frames[1].camera);
  REQUIRE(clip.frames[2].camera);
  const auto [pan, tilt, roll, zoom] = *clip.frames[2].camera;
  CHECK(std::array{pan, tilt, roll, zoom} == std::array{0.02F, 0.2F, 0.3F, 1.5F});

  CHECK(clip.hands[0].empty());
  REQUIRE(shows_hand(clip, 1));
  CHECK(clip.hands[1][0].image[4].confidence == 0.75F);
  CHECK(clip.hands[1][0].pose.value()[4] == Eigen::Vector3f(0.01F, -4, 0.03F));
}

TEST_CASE("a camera or a hand that breaks the rules is refused", "[keypoints]") {
  for (const auto& [from, to] : {std::pair{"\"cameraFov\":60,", ""},
                                 {",1.5]", "]"},
                                 {",1.5]", ",0]"},
                                 {",0.2,0.3", ",null,0.3"},
                                 {"[null,{", "[{"},
                                 {"[null,{", "[7,{"},
                                 {"\"score\":0.75,", ""},
                                 {"0.01,20,0.03", "1"}}) {
    CAPTURE(from, to);
    CHECK(refused(read_one(replaced(saved_with_hands(2), from, to))).code == ErrorCode::keypoints_malformed);
  }
}

TEST_CASE("a later version is refused as such, whatever its frames hold", "[keypoints]") {
  const Error error = refused(read_one(R"({"format":"sugatami-keypoints","frames":[{"image":"new"}],"version":3})"));
  CHECK(error.code == ErrorCode::newer_keypoints);
  CHECK(error.count == 3);
  CHECK(error.limit == 2);
}

TEST_CASE("saved keypoints that break their own rules are refused", "[keypoints]") {
  for (const auto& [from, to] : {std::pair{"mediapipe-33", "coco"},
                                 {"2000", "0"},
                                 {"\"time\":12.25,", ""},
                                 {"\"world\":null", "\"world\":[1,2,3]"},
                                 {"[1,2]", "[1]"},
                                 {"\"version\":1,", ""}}) {
    CAPTURE(from);
    CHECK(refused(read_one(replaced(version_1, from, to))).code == ErrorCode::keypoints_malformed);
  }
  CHECK(refused(read_one(saved(0))).code == ErrorCode::no_person);
}

}  // namespace sugatami::keypoints::test
