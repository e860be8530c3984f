#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "keypoints/files.hpp"
#include "keypoints/soundness.hpp"
#include "support/damage.hpp"

namespace sugatami::keypoints::test {

namespace {

/// Fewer digits make fewer bytes to damage.
std::string shortened(std::string_view text) {
  std::string kept;
  std::size_t decimals = 0;
  for (const char c : text) {
    decimals = c == '.' || (decimals > 0 && c >= '0' && c <= '9') ? decimals + 1 : 0;
    if (decimals <= 3) {
      kept += c;
    }
  }
  return kept;
}

}  // namespace

TEST_CASE("every prefix and every changed byte is refused or gives a sound clip", "[keypoints]") {
  // The first file is damaged; the others make it a clip.
  const auto files = GENERATE(values<std::vector<TextFile>>({
      {{"smoothed.txt", smoothed(2)}},
      {{"pos.txt", pos(2)}, {"smoothed.txt", smoothed(2)}},
      {{"size.txt", "1920\n1080\n"}, {"smoothed.txt", smoothed(2)}},
      {{"start_frame.txt", "12\n"}, {"smoothed.txt", smoothed(2)}},
      {{"0.json", openpose_frame(openpose_person(0))}, {"1.json", openpose_frame(openpose_person(1))}},
      {{"controlnet", controlnet(2)}},
      {{"alphapose", alphapose(2)}},
      {{"mmpose", mmpose(2)}},
      {{"mediapipe", mediapipe_json(2)}},
      {{"wide", wide_csv(2)}},
      {{"long", long_csv(2)}},
      {{"saved", saved(2)}},
  }));
  CAPTURE(files[0].path);
  std::vector<TextFile> damaged = files;
  damaged[0].text = shortened(files[0].text);
  const std::string whole = damaged[0].text;
  REQUIRE(read_all(damaged));

  std::vector<std::string> unsound;
  const auto check = [&](const std::string& text) {
    damaged[0].text = text;
    if (!is_sound(read_all(damaged))) {
      unsound.push_back(text);
    }
  };
  sugatami::test::for_each_prefix(whole, check);
  sugatami::test::for_each_changed_byte(whole, check);
  CAPTURE(unsound);
  CHECK(unsound.empty());
}

}  // namespace sugatami::keypoints::test
