#include <catch2/catch_test_macros.hpp>

#include "keypoints/files.hpp"

namespace sugatami::keypoints::test {
namespace {

const Dancer other{.hips = {1400, 500}, .torso = 100};

std::string list(std::string_view pattern, int frame, const Dancer& dancer = {}) {
  return "[" + points(pattern, ",", Layout::coco_17, frame, dancer) + "]";
}

std::string yolo_person(int frame, const Dancer& dancer, const std::string& more = "") {
  return R"({"name":"person","class":0,"confidence":0.9,)" + more + R"("keypoints":{"x":)" + list("$x", frame, dancer) +
         R"(,"y":)" + list("$y", frame, dancer) + R"(,"visible":)" + list("0.25", frame) + "}}";
}

std::string yolo_frame(int frame) { return "[" + yolo_person(frame, other) + "," + yolo_person(frame, {}) + "]"; }

}  // namespace

TEST_CASE("confidences may lie in a list beside the points", "[keypoints]") {
  const std::vector<std::function<std::string(int)>> shapes = {
      yolo_frame,
      [](int f) { return "[" + yolo_person(f, {}, R"("track_id":)" + std::to_string(f + 1) + ",") + "]"; },
      [](int f) { return R"({"keypoints":)" + list("[$x,$y]", f) + R"(,"scores":)" + list("0.25", f) + "}"; },
      [](int f) { return R"({"scores":[0.9],"keypoints":)" + list("[$x,$y,0.25]", f) + "}"; },
      [](int f) {
        return R"({"keypoints":[)" + list("[$x,$y]", f, other) + "," + list("[$x,$y]", f) + R"(],"scores":[)" +
               list("0.3", f) + "," + list("0.25", f) + "]}";
      },
      [](int f) {
        return R"({"instances":[{"keypoints":)" + list("[$x,$y]", f) + R"(,"scores":)" + list("0.25", f) + "}]}";
      }};
  for (const auto& frame : shapes) {
    CAPTURE(frame(0));
    const Recording recording = accepted(read_one("[" + joined(3, ",", frame) + "]"));
    CHECK(shows_dancer(recording, 3));
    CHECK(clip_of(recording).frames[1].image[Joint::left_knee].confidence == 0.25F);
  }
}

TEST_CASE("many files with a short list each are frames, and a few with a long one are clips", "[keypoints]") {
  std::vector<TextFile> files;
  files.reserve(5);
  for (int f = 0; f < 5; ++f) {
    files.push_back({"f" + std::to_string(f) + ".json", yolo_frame(f)});
  }
  const Recording recording = accepted(read_all(files));
  CHECK(recording.people.size() == 2);
  CHECK(shows_dancer(recording, 5));

  const std::string clip = "[" + joined(5, ",", [](int f) { return yolo_person(f, {}); }) + "]";
  CHECK(refused(read_all({{"1.json", clip}, {"2.json", clip}})).code == ErrorCode::mixed_clips);
}

}  // namespace sugatami::keypoints::test
