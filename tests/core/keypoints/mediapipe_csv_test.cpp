#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "keypoints/files.hpp"

namespace sugatami::keypoints::test {

namespace {

std::string wide(std::string_view lead, std::string_view header, std::string_view row_lead, std::string_view cells) {
  return std::string(lead) + landmarks(header, 0) + "\n" + joined(3, "", [&](int f) {
           return replaced(std::string(row_lead), "#", std::to_string(f)) + landmarks(cells, f) + "\n";
         });
}

std::string tall(std::string_view header, std::string_view rows) {
  return std::string(header) + "\n" + joined(3, "", [&](int f) { return points(rows, "", Layout::mediapipe_33, f); });
}

}  // namespace

TEST_CASE("MediaPipe tables are read in the shapes that scripts give them", "[keypoints]") {
  const std::vector<std::string> shapes = {
      wide("frame,", "L$i_x,L$i_y,L$i_z,L$i_visibility", "#,", "$u,$v,$Z,0.9"),
      wide("class,", "x$j,y$j,z$j,v$j", "dance,", "$u,$v,$Z,0.9"),
      wide(",Frame Number,", "PoseLandmark.$n X,PoseLandmark.$n Y", "9,#,", "$x,$y"),
      wide("frame,left_hand_11_x,", "pose_$i_x,pose_$i_y", "img_#.jpg,0.5,", "$u,$v"),
      wide("フレーム,", "landmark_$i", "#,", "\"($u, $v, $Z)\""),
      joined(3, "\n", [](int f) { return landmarks("$u,$v,$Z,1", f); }),
      tall("Frame,LANDMARKID,X,Y", "$f,$i,$u,$v\n"),
      tall("id,video_id,frame,landmark_name,x,y,visibility", "77,3,$f,$n,$u,$v,\n"),
      tall("landmark,x,y", "$i,$u,$v\n"),
      tall("time,index,x,y", "0.$f,$i,$u,$v\n"),
      tall("frame,type,landmark_index,x,y", "$f,face,$i,0.1,0.2\n$f,pose,$i,$u,$v\n"),
  };
  for (const std::string& shape : shapes) {
    CAPTURE(shape.substr(0, 100));
    const Recording recording = accepted(read_one(shape));
    CHECK(recording.format == Format::mediapipe_csv);
    CHECK(recording.layout == Layout::mediapipe_33);
    CHECK(shows_dancer(recording, 3));
  }
}

TEST_CASE("a table with 17 numbered points is not taken for MediaPipe's first 17", "[keypoints]") {
  const auto rows = [](int f) { return points("$f,$i,$x,$y\n", "", Layout::coco_17, f); };
  const Recording recording = accepted(read_one("frame,keypoint,x,y\n" + joined(3, "", rows)));
  CHECK(recording.layout == Layout::coco_17);
  CHECK(shows_dancer(recording, 3));
}

TEST_CASE("world landmarks in a table become the pose", "[keypoints]") {
  const Recording recording =
      accepted(read_one(GENERATE(wide("", "x$i,y$i,world_x$i,world_y$i,world_z$i", "", "$u,$v,$X,$Y,$Z"),
                                 tall("frame,landmark,x,y,wx,wy,wz", "$f,$i,$u,$v,$X,$Y,$Z\n"),
                                 tall("frame,type,landmark,x,y,z", "$f,image,$i,$u,$v,0\n$f,world,$i,$X,$Y,$Z\n"))));
  CHECK(shows_dancer(recording, 3));
  CHECK(shows_pose(clip_of(recording).frames[2].pose, Layout::mediapipe_33, 2));
}

TEST_CASE("a column of people keeps their rows apart", "[keypoints]") {
  const Dancer other{.hips = {1400, 400}, .torso = 90};
  const auto rows = [&](int f) {
    return points("0.$f,2,$i,$u,$v\n", "", Layout::mediapipe_33, f, other) +
           points("0.$f,1,$i,$u,$v\n", "", Layout::mediapipe_33, f);
  };
  const Recording recording = accepted(read_one("time,pose_id,landmark,x,y\n" + joined(3, "", rows)));
  CHECK(shows_dancer(recording, 3));
  CHECK(shows(clip_of(recording, 1).frames[2].image, Layout::mediapipe_33, 2, other));
}

TEST_CASE("a table reads the same however it was saved", "[keypoints]") {
  const std::string clean = GENERATE(wide_csv(3), long_csv(3));
  const std::string header = clean.substr(0, clean.find('\n') + 1);
  const std::vector<std::string> forms = {
      "\xEF\xBB\xBF" + replaced(clean, "\n", "\r\r\n"),
      "sep=;\n" + replaced(replaced(clean, ",", ";"), ".", ","),
      replaced(clean, ",", "\t"),
      replaced(clean, ",", "  "),
      replaced(clean, ",", " , "),
      replaced(clean, "\n", ",,\n"),
      "Landmarks, take 2\n\n" + clean + ",,,\n",
      replaced(clean, "\n2,", "\n" + header + "2,"),
      "\"" + replaced(replaced(replaced(clean, ",", "\",\""), ".", ","), "\n", "\"\n\"") + "\"\n",
  };
  for (const std::string& form : forms) {
    CAPTURE(form.substr(0, 100));
    CHECK(shows_dancer(accepted(read_one(form)), 3));
  }
}

TEST_CASE("blank cells are a frame with no one in it", "[keypoints]") {
  const std::string blank = GENERATE(",", "NaN,nan", "None,#N/A", "0,0");
  const auto row = [&](int f) { return landmarks(f == 0 || f == 2 ? blank : "$u,$v", f) + "\n"; };
  const Recording recording = accepted(read_one(landmarks("x$i,y$i", 0) + "\n" + joined(4, "", row)));
  CHECK(recording.frame_count == 4);
  REQUIRE(recording.people[0].sightings.size() == 2);
  CHECK(recording.people[0].sightings[0].frame == 1);
}

TEST_CASE("a row that makes no sense is named", "[keypoints]") {
  const std::string row = GENERATE("2,0,0.5,oops", "2,0,0,5,0,5", "2.5,0,0.5,0.5", "two,0,0.5,0.5", "1 000,0,0.5,0.5");
  const Error error = refused(read_one(long_csv(2) + row + "\n"));
  CHECK(error.code == ErrorCode::keypoints_malformed);
  CHECK(error.line == 68);
}

TEST_CASE("a table with only its header has no person", "[keypoints]") {
  CHECK(refused(read_all({{"a.csv", wide_csv(0)}})).code == ErrorCode::no_person);
}

}  // namespace sugatami::keypoints::test
