#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "keypoints/files.hpp"

namespace sugatami::keypoints::test {

TEST_CASE("OpenPose's older key is read", "[keypoints]") {
  CHECK(shows_dancer(accepted(read_one(replaced(controlnet(3), "pose_keypoints_2d", "pose_keypoints"))), 3));
}

TEST_CASE("ControlNet's canvas is the image size, for pixels and for fractions", "[keypoints]") {
  const char* pattern = GENERATE("$x,$y,1", "$u,$v,1", "$u,$v", "[$u,$v,1]");
  const Recording recording = accepted(read_one(controlnet(3, [&](int f) {
    return R"({"pose_keypoints_2d":[)" + points(pattern, ",", Layout::coco_18, f) + R"(]},{"pose_keypoints_2d":null})";
  })));
  CHECK(recording.format == Format::controlnet);
  CHECK(recording.image_size == image_size);
  CHECK(shows(make_clip(recording)->frames[2].image, Layout::coco_18, 2));
}

TEST_CASE("every spelling of a missing point is unseen", "[keypoints]") {
  const std::string missing =
      GENERATE("0,0,0", "0,0,1", "-1,-1,1", "5,9,0", "NaN,NaN,1", "null,null,null", "1e300,4,1");
  const std::string nose = R"("pose_keypoints_2d":[600.000000,296.000000,0.9)";
  const Clip clip = clip_of(accepted(read_one(replaced(controlnet(2), nose, R"("pose_keypoints_2d":[)" + missing))));
  CHECK_FALSE(clip.frames[0].image[Joint::nose].seen());
  CHECK(clip.frames[0].image[Joint::neck].confidence == 0.9F);
}

TEST_CASE("AlphaPose is ordered by the number in each image's name", "[keypoints]") {
  const std::string text = alphapose(12);
  const std::size_t tenth = text.find(R"({"image_id":"10)");
  const Recording recording =
      accepted(read_one("[" + text.substr(tenth, text.size() - tenth - 1) + "," + text.substr(1, tenth - 2) + "]"));
  CHECK(recording.format == Format::alphapose);
  CHECK(shows_dancer(recording, 12));
  CHECK(clip_of(recording).frames[0].image[Joint::nose].confidence == 1);
}

TEST_CASE("frames may be keyed by their image's name", "[keypoints]") {
  const auto frame = [](int f) {
    return "\"" + std::to_string(7 + f) + ".jpg\":" + openpose_frame(openpose_person(f));
  };
  CHECK(shows_dancer(accepted(read_one("{" + joined(3, ",", frame) + "}")), 3));
}

TEST_CASE("MMPose is read with its scores, with or without its header", "[keypoints]") {
  const std::string whole = mmpose(3);
  const std::size_t list = whole.find("[{");
  const Recording recording = accepted(read_one(GENERATE_COPY(whole, whole.substr(list, whole.size() - list - 1))));
  CHECK(recording.format == Format::mmpose);
  CHECK(shows_dancer(recording, 3));
  CHECK(clip_of(recording).frames[0].image[Joint::nose].confidence == 0.75F);
}

TEST_CASE("MMPose's stills are frames of a series", "[keypoints]") {
  const auto instances = [](int f) {
    return R"([{"keypoints":[)" + points("[$x,$y,1]", ",", Layout::coco_17, f) + "]}]";
  };
  const auto still = [&](int f) { return R"({"instance_info":)" + instances(f) + "}"; };
  CHECK(refused(read_one(still(0))).code == ErrorCode::one_frame);
  CHECK(shows_dancer(accepted(read_all({{"0.json", still(0)}, {"1.json", still(1)}})), 2));
}

TEST_CASE("values that make no sense are refused with their line", "[keypoints]") {
  const auto second = [](const char* people) {
    return controlnet(2, [=](int f) { return f == 0 ? openpose_person(0) : people; });
  };
  for (const char* people : {"7", R"({"pose_keypoints_2d":[1,2,3,4]})", R"({"pose_keypoints_2d":[1,2,3]})",
                             R"({"pose_keypoints_2d":"none"})", R"({"pose_keypoints_2d":[1,"two",3]})"}) {
    const Error error = refused(read_one(second(people)));
    CHECK(error.code == ErrorCode::keypoints_malformed);
    CHECK(error.line == 2);
  }
  for (const std::string& text :
       {replaced(controlnet(2), R"({"people":[)", R"({"people":1,"a":[)"), replaced(alphapose(2), "1.05]", "1,1]"),
        replaced(mmpose(2), R"("frame_id":2)", R"("frame_id":2.5)"), replaced(mmpose(2), "[[600", "[[[1]],[600"),
        controlnet(2) + "]"}) {
    CHECK(refused(read_one(text)).code == ErrorCode::keypoints_malformed);
  }
}

TEST_CASE("JSON reads the same however it was saved", "[keypoints]") {
  const std::string clean = controlnet(3);
  const std::vector<std::string> forms = {
      "\xEF\xBB\xBF\r\n" + replaced(clean, ",", " ,\r\n\t"),
      replaced(clean, "0.9]", "0.9,]"),
      replaced(clean, "0.9", "\"0.9\""),
      replaced(clean.substr(1, clean.size() - 2), ",\n", "\r\n") + "\n",
      replaced(clean.substr(1, clean.size() - 2), ",\n", "\r"),
      R"({"job":{"id":12345678901,"seed":-12345678901,"done":true,"frames":)" + clean + "}}",
  };
  for (const std::string& form : forms) {
    CAPTURE(form);
    CHECK(shows_dancer(accepted(read_one(form)), 3));
  }
}

TEST_CASE("files of many windows are read whole, and their faults placed", "[keypoints]") {
  const auto person = [](int f) {
    return openpose_person(f) + std::string(f == 100 ? 2 * Source::window_size : 0, ' ');
  };
  CHECK(shows_dancer(accepted(read_one(controlnet(300, person))), 300));
  CHECK(shows_dancer(accepted(read_one(smoothed(300))), 300));
  CHECK(refused(read_one(controlnet(300) + "\n?")).line == 301);
  CHECK(refused(read_one(replaced(controlnet(300) + "\n?", "\n", "\r"))).line == 301);
}

}  // namespace sugatami::keypoints::test
