// MediaPipe has no file format, so everyone names their own columns and keys. This reads such names word by word.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sugatami::keypoints {

/// What a name says its value is. Where a name has several such words, the later role in this list wins.
enum class Role : std::uint8_t {
  none,
  id,        ///< Of a landmark, unless something else says which it is.
  landmark,  ///< Its number or name.
  part,      ///< "pose", "face", "left_hand".
  person,
  frame,
  time,
  width,
  height,
  frame_rate,
  x,
  y,
  z,
  visibility,
  unrelated,  ///< Faces, boxes, angles, and hands of no stated side.
};

constexpr bool is_coordinate(Role role) { return role >= Role::x && role <= Role::visibility; }

struct Label {
  Role role = Role::none;
  std::optional<std::uint16_t> landmark{};  ///< As numbered in the name, or MediaPipe's number for the joint named.
  bool is_named = false;                    ///< The landmark is a joint's name.
  bool is_world = false;
  std::optional<std::uint8_t> hand{};  ///< The landmark is of the left (0) or right (1) hand, and numbered within it.
};

/// Understands "L11_x", "x11", "LEFT_HIP_visibility", "poseWorldLandmarks", "Time (ms)" and their like.
Label parse_label(std::string_view name);

/// `parse_label` for names that come again in every frame.
class LabelCache {
 public:
  Label operator()(std::string_view name);

 private:
  struct Entry {
    std::string name{};
    Label label{};
  };
  std::vector<Entry> entries_ = std::vector<Entry>(16);
  std::size_t misses_ = 0;
};

}  // namespace sugatami::keypoints
