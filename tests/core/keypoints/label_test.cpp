#include "keypoints/text/label.hpp"

#include <catch2/catch_test_macros.hpp>
#include <string>

namespace sugatami::keypoints {

TEST_CASE("names are read word by word", "[keypoints]") {
  struct Case {
    std::string_view name;
    Role role;
    int landmark = -1;
    bool is_world = false;
  };
  const auto cases = std::to_array<Case>({
      {"L11_x", Role::x, 11},
      {"LShoulderY", Role::y, 11},
      {"rightknee_z", Role::z, 26},
      {"LEFT_FOOT_INDEX_visibility", Role::visibility, 31},
      {"right_foot_index", Role::none, 32},
      {"nose.score", Role::visibility, 0},
      {"x_2d_5", Role::x, 5},
      {"pose_world_landmarks_23_y", Role::y, 23, true},
      {"keypoints3D", Role::none, -1, true},
      {"Time (ms)", Role::time},
      {"frame_time", Role::time},
      {"frame_width", Role::width},
      {"frameRate", Role::frame_rate},
      {"person_id", Role::person},
      {"inference_time", Role::unrelated},
      {"total_frames", Role::unrelated},
      {"RIGHT_EYE_INNER_x", Role::x, 10},
      {"left_hand_index_finger_pip_x", Role::x, 6},
      {"RIGHT_HAND_WRIST_y", Role::y, 0},
      {"hand_3_x", Role::unrelated},
      {"left_hand_width", Role::unrelated},
      {"", Role::none},
  });
  for (const Case& expected : cases) {
    CAPTURE(expected.name);
    const Label label = parse_label(expected.name);
    CHECK(label.role == expected.role);
    CHECK((label.landmark ? *label.landmark : -1) == expected.landmark);
    CHECK(label.is_world == expected.is_world);
  }
}

TEST_CASE("the cache of names never gives another name's label", "[keypoints]") {
  LabelCache labels;
  for (int i = 0; i < 2000; ++i) {
    REQUIRE(labels("x" + std::to_string(i % 500)).landmark == i % 500);
  }
}

}  // namespace sugatami::keypoints
