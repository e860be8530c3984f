#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "keypoints/files.hpp"

namespace sugatami::keypoints::test {

namespace {

using Catch::Approx;

/// A frame for each time.
Recording timed(const std::vector<std::string>& times) {
  const auto row = [&](int f) { return times[f] + "," + landmarks("$x,$y", f); };
  return accepted(
      read_one("timestamp," + landmarks("x$i,y$i", 0) + "\n" + joined(static_cast<int>(times.size()), "\n", row)));
}

ErrorCode refusal_of(const Recording& recording, const ClipSettings& settings) {
  const auto clip = make_clip(recording, settings);
  REQUIRE_FALSE(clip.has_value());
  return clip.error().code;
}

}  // namespace

TEST_CASE("timestamps are read in any unit and from any origin", "[keypoints]") {
  const auto times = GENERATE(values<std::vector<std::string>>({
      {"5", "5.04", "5.08", "5.2"},
      {"1700000000000", "1700000000040", "1700000000080", "1700000000200"},
      {"0", "40000", "80000", "200000"},
      {"0:59.96", "1:00", "1:00.04", "1:00.16"},
      {"2024-05-01 09:59:59.96+09:00", "2024-05-01T10:00:00Z", "2024-05-01 10:00:00.04", "10:00:00.16"},
  }));
  const Recording recording = timed(times);
  CHECK(*recording.frame_rate == Approx(25));
  CHECK(clip_of(recording).frames[3].seconds == Approx(0.2));
  CHECK(recording.warnings.empty());
}

TEST_CASE("whole milliseconds give the true rate", "[keypoints]") {
  CHECK(*timed({"0", "33", "67", "100"}).frame_rate == Approx(30));
}

TEST_CASE("a time out of order costs only its own frame", "[keypoints]") {
  const Recording recording = timed({"0", "40", "9000", "120", "160", "200", "240", "280", "320", "360", "0"});
  CHECK(recording.frame_count == 9);
  CHECK(shows(clip_of(recording).frames[2].image, Layout::mediapipe_33, 3));
  CHECK(recording.timestamps[2] == Approx(0.12));
  CHECK(warning(recording, WarningCode::frames_out_of_time)->count == 2);
}

TEST_CASE("times that are no clock are ignored with a warning", "[keypoints]") {
  const Recording recording = timed(GENERATE(values<std::vector<std::string>>(
      {{"0", "0", "0", "0"}, {"7", "7", "8", "8"}, {"0", "1", "2", "3"}, {"a", "b", "c", "d"}})));
  CHECK(warning(recording, WarningCode::timestamps_ignored));
  CHECK_FALSE(recording.frame_rate);
  CHECK(shows_dancer(recording, 4));
}

TEST_CASE("the user's frame rate spaces frames, and stretches timestamps", "[keypoints]") {
  const Recording plain = accepted(read_one(smoothed(4)));
  CHECK(make_clip(plain)->frames[3].seconds == Approx(0.1));
  CHECK(make_clip(plain, {.frame_rate = 60})->frames[3].seconds == Approx(0.05));
  CHECK(make_clip(timed({"0", "40", "80", "200"}), {.frame_rate = 50})->frames[3].seconds == Approx(0.1));
}

TEST_CASE("fractions of the image need its size, and pixels do not", "[keypoints]") {
  CHECK(refusal_of(accepted(read_one(wide_csv(2))), {}) == ErrorCode::image_size_needed);
  const Clip clip = *make_clip(accepted(read_one(smoothed(2))));
  CHECK_FALSE(clip.image_size);
  CHECK(shows(clip.frames[1].image, Layout::coco_18, 1));
}

TEST_CASE("settings that cannot be are refused", "[keypoints]") {
  const Recording recording = accepted(read_one(smoothed(2)));
  CHECK(refusal_of(recording, {.person = 1}) == ErrorCode::no_such_person);
  CHECK(refusal_of(recording, {.frame_rate = GENERATE(0., -30., 1e9, std::nan(""))}) == ErrorCode::bad_frame_rate);
  CHECK(refusal_of(recording, {.image_size = Eigen::Vector2f(1920, 0)}) == ErrorCode::bad_image_size);
}

TEST_CASE("a timestamp hours away is refused", "[keypoints]") {
  CHECK(refusal_of(timed({"0", "0.04", "0.08", "0.12", GENERATE("90000", "1e308")}), {}) == ErrorCode::clip_too_long);
}

}  // namespace sugatami::keypoints::test
