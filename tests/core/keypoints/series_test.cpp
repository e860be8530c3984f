#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "keypoints/files.hpp"

namespace sugatami::keypoints::test {

namespace {

TextFile frame_file(std::string path, int frame, Layout layout = Layout::coco_18) {
  return {std::move(path), openpose_frame(openpose_person(frame, {}, layout))};
}

}  // namespace

TEST_CASE("a file a frame is ordered by its number, wherever that stands and starts", "[keypoints]") {
  const char* pattern = GENERATE("#.json", "2024/take3_#_keypoints.json", "cam01.#.json", "f#_cam1.json", "#/a.json");
  std::vector<TextFile> files;
  for (const int frame : {3, 0, 2, 1}) {
    files.push_back(frame_file(replaced(pattern, "#", std::to_string(98 + frame)), frame));
  }
  const Recording recording = accepted(read_all(files));
  CHECK(recording.format == Format::openpose);
  CHECK(shows_dancer(recording, 4));
}

TEST_CASE("missing and empty frames keep their time", "[keypoints]") {
  const Clip clip = clip_of(accepted(read_all({
      {"a_10.json", openpose_frame("")},
      frame_file("a_11.json", 1),
      frame_file("a_14.json", 4),
      {"a_15.json", openpose_frame(R"({"pose_keypoints_2d":[]})")},
  })));
  REQUIRE(clip.frames.size() == 6);
  CHECK(shows(clip.frames[1].image, Layout::coco_18, 1));
  CHECK(shows(clip.frames[4].image, Layout::coco_18, 4));
  CHECK_FALSE(clip.frames[2].image[Joint::neck].seen());
  CHECK(clip.frames[4].seconds == 4. / 30);
}

TEST_CASE("files of two clips are refused, and two of them named", "[keypoints]") {
  const TextFile stranger =
      GENERATE(frame_file("cam2/a_0.json", 0), frame_file("cam1/b_2.json", 2), frame_file("cam1/a_1 (1).json", 1),
               frame_file("cam1/a_01.json", 1), frame_file("cam1/a_2.json", 2, Layout::body_25),
               TextFile("cam1/a_2.json", controlnet(2)));
  const Error error = refused(read_all({frame_file("cam1/a_0.json", 0), frame_file("cam1/a_1.json", 1), stranger}));
  CHECK(error.code == ErrorCode::mixed_clips);
  CHECK(std::ranges::contains(error.names, stranger.path));
}

TEST_CASE("a clip that is written both whole and a file a frame is one clip", "[keypoints]") {
  const auto entry = [](int f) { return "\"" + std::to_string(f) + ".jpg\":" + frame_file("", f).text; };
  const TextFile whole{"alphapose-results.json", "{" + joined(3, ",", entry) + "}"};
  CHECK(
      shows_dancer(accepted(read_all({frame_file("sep-json/0.json", 0), whole, frame_file("sep-json/2.json", 2)})), 3));
  CHECK(refused(read_all({whole, frame_file("sep-json/2.json", 1)})).code == ErrorCode::mixed_clips);
}

TEST_CASE("two whole clips, or two of a side file, are refused", "[keypoints]") {
  CHECK(refused(read_all({{"1.txt", smoothed(3)}, {"2.txt", smoothed(3)}})).code == ErrorCode::mixed_clips);
  CHECK(refused(read_all({{"a", smoothed(3)}, {"b", pos(3)}, {"c", pos(3)}})).code == ErrorCode::mixed_clips);
}

TEST_CASE("what comes along in a folder is skipped with a warning", "[keypoints]") {
  using namespace std::string_literals;
  const std::vector<TextFile> extras = {
      {"README.md", "frame,landmark,x,y\n0,0,1,1\nand so on"},
      {"notes.txt", "We saved the x and y of each joint\nin these files, for you to use\n"},
      {"log.txt", "[12:00] started"},
      {"__MACOSX/._a_0_keypoints.json", "\0\5\26\7"s},
      {".DS_Store", "\0\0\0\1Bud1"s},
      {"Thumbs.db", "\xD0\xCF\x11\xE0\0\0"s},
      {"desktop.ini", "\xFF\xFE[\0.\0S\0h\0]\0"s},
      {"a_0.png", "\x89PNG\r\n\x1A\n\0\0"s},
      {"dance.mp4", "\0\0\0\30ftypmp42"s},
      {"camera1.json", R"({"matrix":[[1,0,0],[0,1,0]],"people":[{"name":"A"}]})"},
      {"path.csv", "x,y,z\n1,2,3\n"},
      {".keep", ""},
  };
  std::vector<TextFile> files = extras;
  files.push_back(frame_file("a_0_keypoints.json", 0));
  files.push_back(frame_file("a_1_keypoints.json", 1));
  const Recording recording = accepted(read_all(files));
  CHECK(shows_dancer(recording, 2));
  REQUIRE(warning(recording, WarningCode::files_skipped));
  CHECK(warning(recording, WarningCode::files_skipped)->count == extras.size());
  CHECK(warning(recording, WarningCode::files_skipped)->names[0] == "README.md");
  CHECK(refused(read_all(extras)).code == ErrorCode::video_file);
}

TEST_CASE("a broken frame is never skipped", "[keypoints]") {
  const std::string whole = frame_file("", 2).text;
  const std::string broken = GENERATE_COPY(std::string(), std::string(300, '\0'), std::string("Access denied"),
                                           whole.substr(0, 8), whole.substr(0, 200), replaced(whole, "0.9,", "x,"));
  Reader reader;
  CHECK(reader.add("0.json", MemorySource(frame_file("", 0).text)));
  CHECK_FALSE(reader.add("2.json", MemorySource(broken)));
  CHECK_FALSE(reader.add("1.json", MemorySource(frame_file("", 1).text)));
  CHECK(refused(reader.finish()).file == "2.json");

  CHECK(reader.add("next", MemorySource(smoothed(2))));
  CHECK(reader.finish());
}

}  // namespace sugatami::keypoints::test
