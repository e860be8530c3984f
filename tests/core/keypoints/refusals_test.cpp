#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "keypoints/files.hpp"
#include "keypoints/limits.hpp"

namespace sugatami::keypoints::test {

namespace {

/// A file that repeats one text without end, and counts how much of it was read.
class EndlessSource final : public Source {
 public:
  EndlessSource(std::string start, std::string repeated) : start_(std::move(start)), repeated_(std::move(repeated)) {}
  std::size_t size() const override { return std::size_t{1} << 30; }
  void read(std::size_t offset, std::span<char> window) const override {
    for (char& byte : window) {
      byte = offset < start_.size() ? start_[offset] : repeated_[(offset - start_.size()) % repeated_.size()];
      furthest = std::max(furthest, ++offset);
    }
  }
  mutable std::size_t furthest = 0;

 private:
  std::string start_;
  std::string repeated_;
};

}  // namespace

TEST_CASE("no person and one frame each get their message", "[keypoints]") {
  CHECK(refused(read_one(controlnet(3, [](int) { return ""; }))).code == ErrorCode::no_person);
  CHECK(refused(read_one(joined(3, "\n", [](int) { return points("0 0", " ", Layout::coco_18, 0); }))).code ==
        ErrorCode::no_person);
  CHECK(refused(read_one(R"([{"frame":0,"landmarks":[]},{"frame":1,"landmarks":[]}])")).code == ErrorCode::no_person);
  for (const std::string& text : {controlnet(1), smoothed(1), wide_csv(1), saved(1)}) {
    const Error error = refused(read_one(text));
    CHECK(error.code == ErrorCode::one_frame);
    CHECK(error.file == "input");
  }
}

TEST_CASE("files of other kinds are named for what they are", "[keypoints]") {
  using namespace std::string_literals;
  CHECK(refused(read_one("\0\0\0\x20"
                         "ftypisom"s))
            .code == ErrorCode::video_file);
  CHECK(refused(read_one("\x1A\x45\xDF\xA3")).code == ErrorCode::video_file);
  CHECK(refused(read_one("\x80\4\x95")).code == ErrorCode::python_file);
  CHECK(refused(read_one("\x93NUMPY\1")).code == ErrorCode::python_file);
  CHECK(refused(read_one("PK\3\4\x14\0\0\0keypoints.npy"s)).code == ErrorCode::python_file);
  CHECK(refused(read_one(" \r\n")).code == ErrorCode::empty_file);
  CHECK(refused(read_one("The wide stage")).code == ErrorCode::not_keypoints);
  CHECK(refused(read_one("1920 1080")).code == ErrorCode::not_keypoints);
  CHECK(refused(read_all({})).code == ErrorCode::not_keypoints);
}

TEST_CASE("keypoints in UTF-16 are refused, even beside good files", "[keypoints]") {
  const bool is_little_endian = GENERATE(true, false);
  std::string text = GENERATE(true, false) ? "" : std::string(is_little_endian ? "\xFF\xFE" : "\xFE\xFF");
  for (const char c : pos(2)) {
    text += is_little_endian ? std::string{c, 0} : std::string{0, c};
  }
  CHECK(refused(read_all({{"a", smoothed(2)}, {"b", text}})).code == ErrorCode::utf16_text);
}

TEST_CASE("a cut file is refused as cut", "[keypoints]") {
  for (const std::string& text :
       {smoothed(3), pos(3), controlnet(3), alphapose(3), mmpose(3), mediapipe_json(3), wide_csv(3), saved(3)}) {
    CHECK(refused(read_one(text.substr(0, text.size() - 100))).code == ErrorCode::keypoints_cut);
  }
}

TEST_CASE("frame numbers may span the limit and no more", "[keypoints]") {
  const auto series = [](std::size_t last) {
    const std::string frame = openpose_frame(openpose_person(0));
    return read_all({{"5.json", frame}, {"6.json", frame}, {std::to_string(5 + last) + ".json", frame}});
  };
  CHECK(accepted(series(max_frames - 1)).frame_count == max_frames);
  CHECK(refused(series(max_frames)).code == ErrorCode::too_many_frames);
  CHECK(refused(read_one(replaced(alphapose(2), "1.jpg", "99999999999999999999.jpg"))).code ==
        ErrorCode::too_many_frames);
  CHECK(refused(read_one(long_csv(2) + "-1e300,0,0.5,0.5\n")).code == ErrorCode::too_many_frames);
}

TEST_CASE("a gigabyte past a limit is refused within its first megabytes", "[keypoints]") {
  struct Case {
    std::string start;
    std::string repeated;
    ErrorCode code;
  };
  const std::string entry = alphapose(1);
  const std::vector<Case> cases = {
      {"[", R"({"people":[]},)", ErrorCode::too_many_frames},
      {"[", entry.substr(1, entry.size() - 2) + ",", ErrorCode::too_many_people},
      {R"({"people":[{"pose_keypoints_2d":[)", "1,", ErrorCode::too_many_people},
      {"", "[", ErrorCode::nested_too_deeply},
      {R"({"pose_keypoints":")", "a", ErrorCode::keypoints_malformed},
      {long_csv(1), "0,0,0.5,0.5\n", ErrorCode::too_many_people},
      {long_csv(1), "0", ErrorCode::keypoints_malformed},
      {"[", "1,", ErrorCode::not_keypoints},
      {"", "words\n", ErrorCode::not_keypoints},
      {"", "\n", ErrorCode::not_keypoints},
  };
  for (const auto& [start, repeated, code] : cases) {
    CAPTURE(repeated);
    const EndlessSource source(start, repeated);
    Reader reader;
    std::ignore = reader.add("big.json", source);
    CHECK(refused(reader.finish()).code == code);
    CHECK(source.furthest < std::size_t{4} << 20);
  }
}

}  // namespace sugatami::keypoints::test
