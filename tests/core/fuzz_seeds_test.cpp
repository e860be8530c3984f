// Hidden from a plain run. `npm run task fuzz` runs it, so that each target starts from files that its reader accepts.
#include <catch2/catch_test_macros.hpp>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>

#include "keypoints/files.hpp"
#include "model/figure.hpp"
#include "support/model_file.hpp"
#include "support/motion_file.hpp"
#include "zip/zip_file.hpp"

namespace sugatami {
namespace {

using namespace keypoints::test;

constexpr std::string_view pose =
    "Vocaloid Pose Data file\n\nm.osm; // model\n2;\nBone0{左腕\n1,-2,3;\n0.1,0.2,0.3,0.9;\n}\n"
    "Bone1{EyeL\n0,0,0;\n0,0,0,1;\n}\nMorph0{ウィンク\n0.5;\n}\n";

model::Model sided_model() {
  model::Model model = test::small_model();
  model.bones.push_back({cp932::encode("右足"), {-1, 10, 0}, 0});
  model.bones.push_back({"a_long_name_with_no_side", {-1, 6, -3}, 4});
  model.morphs.push_back({"one", {{3, {0, 1, 0}}}});
  model.morphs.push_back({"other", {{4, {0, 1, 0}}}});
  return model;
}

std::string dance() {
  return test::MotionFile{.bones = {{"センター"}, {"センター", 9}, {"グルーブ", 2}, {"左足ＩＫ", 1}, {"右足ＩＫ", 4}},
                          .ik_keys = {{"左足ＩＫ"}}}
      .bytes();
}

std::map<std::string, std::vector<std::string>> seeds_by_target() {
  const std::string frame = openpose_frame(openpose_person(0));
  const std::string tuples = R"({"0.0":{"pose":[)" + landmarks("[$u,$v]", 0) + R"(]},"0.1":{"pose":null}})";
  const std::string hand = "[" + hand_points("$x,$y,1", 0) + "]";
  const std::string holistic = R"([{"left_hand":)" + hand + R"(,"pose":[)" + landmarks("[$u,$v]", 0) +
                               R"(],"scores":[)" + landmarks("1", 0) + "]}]";
  const std::string unicode_path = zip::test::fields(0x67075U, '\1', 0U, 'd');
  return {
      {"vmd", {test::full_motion().bytes(), test::MotionFile{.bones = {{"LeftShoulderPad"}}, .old = true}.bytes()}},
      {"passage", {"\3\5\4\17" + dance(), "\4\24\12\20" + test::full_motion().bytes()}},
      {"vpd", {cp932::encode(pose)}},
      {"pmx",
       {test::write_pmx(sided_model()), test::write_pmx(model::standard_model()),
        test::write_pmx(sided_model(), {.utf8 = true, .index_size = 1})}},
      {"pmd", {test::write_pmd(sided_model())}},
      {"trace", {smoothed(4) + '\f' + dance(), saved(3)}},
      {"keypoints_alphapose", {alphapose(2)}},
      {"keypoints_article", {smoothed(2), pos(2)}},
      {"keypoints_folder",
       {"0.json\n" + frame + "\f1.json\n" + frame,
        "smoothed.txt\n" + smoothed(2) + "\fpos.txt\n" + pos(2) + "\fsize.txt\n640 480\fstart_frame.txt\n7"}},
      {"keypoints_mediapipe_csv",
       {wide_csv(2), long_csv(2), "time," + landmarks("$n", 0) + "\n0:01," + landmarks("\"($u, $v)\"", 0)}},
      {"keypoints_mediapipe_json", {mediapipe_json(2), tuples, holistic}},
      {"keypoints_mmpose", {mmpose(2)}},
      {"keypoints_openpose",
       {frame, controlnet(2), controlnet(2, keypoints::Layout::wholebody_133),
        replaced(controlnet(2), R"("face_keypoints_2d":null)", R"("hand_left_keypoints_2d":)" + hand)}},
      {"keypoints_saved", {saved(2), saved_with_hands(2)}},
      {"zip", {zip::test::write_zip({{}, {.name = "b/c", .extras = unicode_path}}), zip::test::write_zip({{}}, true)}},
  };
}

}  // namespace

TEST_CASE("seeds are written to each fuzz target's folder", "[.fuzz-seeds]") {
  const char* corpus = std::getenv("SUGATAMI_CORPUS");
  REQUIRE(corpus != nullptr);
  for (const auto& [target, seeds] : seeds_by_target()) {
    const std::filesystem::path folder = std::filesystem::path(corpus) / target;
    std::filesystem::create_directories(folder);
    for (std::size_t seed = 0; seed < seeds.size(); ++seed) {
      REQUIRE((std::ofstream(folder / ("seed-" + std::to_string(seed)), std::ios::binary) << seeds[seed]).good());
    }
  }
}

}  // namespace sugatami
