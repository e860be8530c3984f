#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "keypoints/files.hpp"

namespace sugatami::keypoints::test {

namespace {

/// Three frames. In `frame`, @ stands for the landmarks, each written as `landmark`, and # for the frame's number.
std::string frames(std::string_view frame, std::string_view landmark, std::string_view between = ",") {
  return joined(3, between, [&](int f) {
    return replaced(replaced(std::string(frame), "#", std::to_string(f)), "@", landmarks(landmark, f));
  });
}

constexpr std::string_view plain = R"({"x":$u,"y":$v,"z":$Z,"visibility":0.9,"presence":0})";

}  // namespace

TEST_CASE("MediaPipe JSON is read in the shapes that scripts give it", "[keypoints]") {
  const std::vector<std::string> shapes = {
      "[" + frames("[@]", plain) + "]",
      "[" + frames("[[@]]", plain) + "]",
      "[" + frames("[@]", "[$u,$v,$Z]") + "]",
      "[" + frames("[@]", "[$i,$x,$y]") + "]",
      "[" + frames("[@]", "$u,$v,$Z,0.9") + "]",
      "[" + frames(R"({"frame_index":#,"poseLandmarks":{"landmark":[@]}})", plain) + "]",
      "[" + frames(R"({"keypoints":[@]})", R"({"name":"$n","score":0.9,"position":{"x":$x,"y":$y}})") + "]",
      "[" + frames(R"({"frame":#,"landmarks":[@]})", R"({"id":$j,"X":$u,"Y":$v,"visibility":0})") + "]",
      "[" + frames(R"({"frame":#,"landmarks":{@}})", R"("$n":{"x":$u,"y":$v})") + "]",
      "[" + frames(R"({"frame":#,"landmarks_3d":{@}})", R"("landmark_$i":[$u,$v,$Z])") + "]",
      "[" + frames(R"({"frame":#,@})", R"("$n_x":$u,"$n_y":$v)") + "]",
      "[" + frames("@", R"({"frame":$f,"landmark":$i,"x":$u,"y":$v})") + "]",
      "[" + frames(R"({"left_hand":[{"x":0.1,"y":0.2}],"center":{"x":0,"y":1},"pose":[@]})", plain) + "]",
      "[" + frames(R"({"people":[{"landmarks":[@]}]})", plain) + "]",
      "{" + frames(R"("frame_#":[@])", plain) + "}",
      R"({"video":"a.mp4","frames":{)" + frames(R"("#":{"landmarks":[@]})", plain) + "}}",
      frames(R"({"frame":#,"landmarks":[[@]]})", plain, "\n"),
      "[" +
          joined(3, ",",
                 [](int f) { return R"({"x":[)" + landmarks("$u", f) + R"(],"y":[)" + landmarks("$v", f) + "]}"; }) +
          "]",
  };
  for (const std::string& shape : shapes) {
    CAPTURE(shape.substr(0, 200));
    const Recording recording = accepted(read_one(shape));
    CHECK(recording.format == Format::mediapipe_json);
    CHECK(recording.layout == Layout::mediapipe_33);
    CHECK(shows_dancer(recording, 3));
  }
}

TEST_CASE("MediaPipe JSON may come as a file a frame", "[keypoints]") {
  const auto file = [](int f) {
    return TextFile(std::to_string(f) + ".json",
                    R"({"landmarks":[[)" + landmarks(plain, f) + R"(]],"time":)" + std::to_string(f * 40) + "}");
  };
  const Recording recording = accepted(read_all({file(0), file(1), file(2), {"3.json", "[]"}}));
  CHECK(shows_dancer(recording, 3));
  CHECK(*recording.frame_rate == Catch::Approx(25));
}

TEST_CASE("a choice of landmarks keeps its numbers", "[keypoints]") {
  std::string text = "[" + frames(R"({"landmarks":[@]})", R"({"id":$i,"x":$u,"y":$v})") + "]";
  for (const char* id : {R"("id":0,)", R"("id":25,)", R"("id":26,)"}) {
    text = replaced(text, id, R"("id":"other",)");
  }
  const Clip clip = clip_of(accepted(read_one(text)));
  CHECK(clip.frames[1].image[Joint::left_ankle].pixel.isApprox(Dancer().pixel("left_ankle", 1), 1e-4F));
  CHECK_FALSE(clip.frames[1].image[Joint::left_knee].seen());
}

TEST_CASE("world landmarks become the pose, within each frame or in a list of their own", "[keypoints]") {
  const auto both = [](int f) {
    return R"({"worldLandmarks":[)" + landmarks("[$X,$Y,$Z]", f) + R"(],"landmarks":[)" + landmarks(plain, f) + "]}";
  };
  const Recording recording = accepted(read_one(GENERATE_COPY(
      "[" + joined(3, ",", both) + "]",
      R"({"landmarks":[)" + frames("[@]", plain) + R"(],"world_landmarks":[)" + frames("[@]", "[$X,$Y,$Z]") + "]}")));
  CHECK(recording.pose_source == PoseSource::mediapipe);
  CHECK(shows_pose(clip_of(recording).frames[2].pose, Layout::mediapipe_33, 2));
}

TEST_CASE("a second set of image landmarks is not taken for a pose", "[keypoints]") {
  const std::string text = "[" + frames(R"({"landmarks":[@],"landmarks_3d":[@]})", plain) + "]";
  CHECK(accepted(read_one(text)).pose_source == PoseSource::none);
}

TEST_CASE("the size, rate and times beside the frames are used", "[keypoints]") {
  const std::string list = R"("frames":[)" + frames("[@]", plain) + "]";
  const Recording stated = accepted(read_one("{" + list + R"(,"video_info":{"fps":24,"width":1920,"height":1080}})"));
  CHECK(stated.image_size == image_size);
  CHECK(stated.frame_rate == 24);
  CHECK(stated.timestamps.empty());
  CHECK(accepted(read_one("{" + list + R"(,"timestamps":[0,0.25,0.5]})")).timestamps == std::vector{0., .25, .5});
  CHECK(*accepted(read_one("{" + frames(R"("0.#":[@])", plain) + "}")).frame_rate == Catch::Approx(10));
}

TEST_CASE("frames in which MediaPipe found no one keep their time", "[keypoints]") {
  const std::string none = GENERATE("null", "[]", "{}", R"({"landmarks":null})", R"({"pose_landmarks":[]})");
  const std::string found = R"({"landmarks":[)" + landmarks(plain, 0) + "]}";
  const Recording recording = accepted(read_one("[" + found + "," + none + "," + none + "," + found + "]"));
  CHECK(recording.frame_count == 4);
  CHECK(recording.people[0].sightings.back().frame == 3);
}

TEST_CASE("MediaPipe's guesses are unseen: outside the image, or hardly visible", "[keypoints]") {
  const auto ankle_of = [](float hips_y, const std::string& visibility) {
    const Dancer dancer{.hips = {600, hips_y}};
    const auto frame = [&](int f) {
      const auto with = [&](const std::string& value) {
        return R"({"n":"$n","x":$u,"y":$v,"visibility":)" + value + "}";
      };
      std::string text = points(with("1"), ",", Layout::mediapipe_33, f, dancer);
      return "[" + text.replace(text.find("1}", text.find("left_ankle")), 1, visibility) + "]";
    };
    return clip_of(accepted(read_one("[" + joined(2, ",", frame) + "]"))).frames[0].image[Joint::left_ankle];
  };
  CHECK(ankle_of(500, "0.3").confidence == 0.3F);
  CHECK_FALSE(ankle_of(500, "0.05").seen());
  CHECK(ankle_of(850, "0.9").seen());
  CHECK_FALSE(ankle_of(850, "0.3").seen());
  CHECK_FALSE(ankle_of(950, "0.9").seen());
}

TEST_CASE("a coordinate that is a word is refused", "[keypoints]") {
  CHECK(refused(read_one(replaced(mediapipe_json(2), R"("y":)", R"("y":"high","b":)"))).code ==
        ErrorCode::keypoints_malformed);
}

}  // namespace sugatami::keypoints::test
