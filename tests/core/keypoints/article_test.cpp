#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "keypoints/files.hpp"

namespace sugatami::keypoints::test {

TEST_CASE("smoothed.txt and pos.txt give the image and the pose, in any order and by any name", "[keypoints]") {
  const Recording recording = accepted(read_all({{"a", pos(5)}, {"b", smoothed(5)}}));
  CHECK(recording.format == Format::article);
  CHECK(recording.pose_source == PoseSource::lifted);
  CHECK(recording.warnings.empty());
  CHECK(shows_dancer(recording, 5));
  CHECK(shows_pose(clip_of(recording).frames[3].pose, Layout::human36m, 3));
}

TEST_CASE("smoothed.txt alone gives no pose, size, rate or start", "[keypoints]") {
  const Recording recording = accepted(read_one(smoothed(3)));
  CHECK(recording.pose_source == PoseSource::none);
  CHECK_FALSE((recording.image_size || recording.frame_rate || recording.start_frame || recording.normalised));
}

TEST_CASE("start_frame.txt and size.txt are read", "[keypoints]") {
  const char* size = GENERATE("1920\n1080\n", "1920, 1080", "1920x1080\r\n");
  const Recording recording =
      accepted(read_all({{"out/Start_Frame.txt", "42\n"}, {"out/size.txt", size}, {"out/smoothed.txt", smoothed(3)}}));
  CHECK(recording.start_frame == 42U);
  CHECK(recording.image_size == image_size);
}

TEST_CASE("a lone number under another name does not move the start", "[keypoints]") {
  const Recording recording = accepted(read_all({{"fps.txt", "30"}, {"smoothed.txt", smoothed(3)}}));
  CHECK_FALSE(recording.start_frame);
  CHECK(warning(recording, WarningCode::files_skipped));
}

TEST_CASE("a start_frame.txt that holds no frame number is refused", "[keypoints]") {
  const char* text = GENERATE("-3", "1.5", "soon", "1e30");
  CHECK(refused(read_all({{"start_frame.txt", text}, {"smoothed.txt", smoothed(3)}})).file == "start_frame.txt");
}

TEST_CASE("points that are present stay as they are, COCO-18's own neck too", "[keypoints]") {
  const std::string line = smoothed(1);
  const std::string rest = line.substr(line.find(std::to_string(Dancer().pixel("right_shoulder", 0).x())));
  const Clip clip = clip_of(accepted(read_one(smoothed(3) + "0 0 1500.25 20.5 " + rest)));
  CHECK_FALSE(clip.frames[3].image[Joint::nose].seen());
  CHECK(clip.frames[3].image[Joint::neck].pixel == Eigen::Vector2f(1500.25, 20.5));
}

TEST_CASE("BODY_25 in COCO's slots is put right, and its pos.txt dropped", "[keypoints]") {
  const Recording recording = accepted(read_all({{"a", smoothed(5, Layout::body_25_first_18)}, {"b", pos(5)}}));
  CHECK(recording.layout == Layout::body_25_first_18);
  CHECK(recording.pose_source == PoseSource::none);
  CHECK(recording.people[0].poses.empty());
  CHECK(warning(recording, WarningCode::misindexed_joints));
  CHECK(shows_dancer(recording, 5));
}

TEST_CASE("smoothed.txt reads the same however it was saved", "[keypoints]") {
  const std::string clean = smoothed(3);
  const std::vector<std::string> forms = {
      "\xEF\xBB\xBF" + replaced(clean, "\n", "\r\n"),
      replaced(clean, "\n", "\r"),
      replaced(clean, "\n", " \n\n"),
      replaced(clean, " ", ","),
      replaced(clean, " ", "\t"),
      replaced(clean, ".", ","),
      replaced(replaced(clean, " ", ";"), ".", ","),
      "Take 2\n# from OpenPose\n" + clean + ";;;\n",
      clean.substr(0, clean.size() - 1),
  };
  for (const std::string& form : forms) {
    CAPTURE(form);
    CHECK(shows_dancer(accepted(read_one(form)), 3));
  }
}

TEST_CASE("a damaged line of smoothed.txt is named, even the first", "[keypoints]") {
  const std::string bad = "oops " + smoothed(1);
  CHECK(refused(read_one(bad + smoothed(2))).line == 1);
  const Error error = refused(read_one(smoothed(2) + bad + smoothed(2)));
  CHECK(error.code == ErrorCode::keypoints_malformed);
  CHECK(error.line == 3);
  CHECK(refused(read_one(smoothed(2) + std::string(2'000'000, '1'))).code == ErrorCode::keypoints_malformed);
}

TEST_CASE("pos.txt needs a smoothed.txt of its own length", "[keypoints]") {
  CHECK(refused(read_one(pos(3))).code == ErrorCode::pos_without_smoothed);
  CHECK(refused(read_all({{"a", pos(3)}, {"b", controlnet(3)}})).code == ErrorCode::pos_without_smoothed);
  const Error error = refused(read_all({{"a", pos(3)}, {"b", smoothed(4)}}));
  CHECK(error.code == ErrorCode::length_mismatch);
  CHECK(error.count == 3);
  CHECK(error.limit == 4);
}

}  // namespace sugatami::keypoints::test
